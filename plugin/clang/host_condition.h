// Works out what the host's pass makes of a preprocessor condition that another pass has read.
#ifndef HIPLIFT_CLANG_HOST_CONDITION_H
#define HIPLIFT_CLANG_HOST_CONDITION_H

#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringSet.h"

namespace hiplift {

class HostCondition {
public:
  /// `Directive` is the place of the word after `#`. `DeviceMacros` are those that the program
  /// defines only for the device.
  HostCondition(clang::Preprocessor &PP, clang::SourceLocation Directive,
                const llvm::StringSet<> &DeviceMacros);

  /// Says whether it tests a macro that only a device pass defines.
  bool dependsOnPass() const { return DependsOnPass; }
  /// Returns its value on the host, or `Otherwise` if it is beyond the operators known here.
  bool evaluate(bool Otherwise);

private:
  struct Term {
    clang::tok::TokenKind Kind;
    int64_t Value;
  };

  bool isDeviceMacro(llvm::StringRef Name);
  void addTerms(llvm::ArrayRef<clang::Token> Tokens, bool TestsDefinition, unsigned Depth);
  bool accept(clang::tok::TokenKind Kind);
  int64_t readOperand();
  int64_t readExpression(int LeastRank);

  clang::Preprocessor &PP;
  const llvm::StringSet<> &DeviceMacros;
  std::vector<Term> Terms;
  size_t Next = 0;
  bool DependsOnPass = false, IsUnderstood = true;
};

} // namespace hiplift

#endif
