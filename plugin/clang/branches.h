// Follows the project's preprocessor conditionals: which branches this pass skips, and which of
// them depend on whether the pass is the host's.
#ifndef HIPLIFT_CLANG_BRANCHES_H
#define HIPLIFT_CLANG_BRANCHES_H

#include "sources.h"

#include "clang/Lex/PPCallbacks.h"
#include "llvm/ADT/StringSet.h"

namespace hiplift {

class Branches final : public clang::PPCallbacks {
public:
  /// An #include that this pass skips and a device pass may not.
  struct SkippedInclude {
    llvm::StringRef Includer;
    std::string Name; ///< With its quotes or brackets.
  };

  Branches(clang::Preprocessor &PP, const Sources &Files) : PP(PP), Files(Files) {}

  bool isSkipped(clang::SourceLocation InFile) const;
  /// Says whether the host's pass skips the code at `At`, or a macro that made it.
  bool isDeviceOnly(clang::SourceLocation At) const;
  llvm::ArrayRef<SkippedInclude> deviceIncludes() const { return DeviceIncludes; }

private:
  using Location = clang::SourceLocation;
  using Ranges = std::map<Location, Location>; ///< Begin to end; they do not overlap.

  struct Conditional {
    bool DependsOnPass = false;
    bool HostHasChosen = false;
    Location DeviceOnlySince; ///< Valid while in a branch that the host skips.
  };

  void open(Location Directive, bool Value);
  void beginBranch(Location Directive, bool IsElse, bool Value);
  void endBranch(Location Directive);
  bool isInDeviceOnlyBranch() const;

  void If(Location At, clang::SourceRange, ConditionValueKind Value) override;
  void Ifdef(Location At, const clang::Token &, const clang::MacroDefinition &Macro) override;
  void Ifndef(Location At, const clang::Token &, const clang::MacroDefinition &Macro) override;
  void Elif(Location At, clang::SourceRange, ConditionValueKind Value, Location) override;
  void Else(Location At, Location) override;
  void Endif(Location At, Location) override;
  void MacroDefined(const clang::Token &Name, const clang::MacroDirective *) override;
  void SourceRangeSkipped(clang::SourceRange Range, Location) override;

  clang::Preprocessor &PP;
  const Sources &Files;
  std::vector<Conditional> Open;
  bool LastDependsOnPass = false;
  Ranges Skipped, DeviceOnly;
  llvm::StringSet<> DeviceMacros;
  std::vector<SkippedInclude> DeviceIncludes;
};

/// Calls `Visit` with the name and the first operand of each #include and #define in `Text`.
void forEachDirective(llvm::StringRef Text,
                      llvm::function_ref<void(llvm::StringRef, llvm::StringRef)> Visit);

} // namespace hiplift

#endif
