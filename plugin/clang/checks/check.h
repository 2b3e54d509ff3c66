// What a check of the AST is, and all that it may ask.
//
// A check sees CUDA when the plugin observes, and the translation when it retargets. It runs in
// every pass, also on code with errors; the reporter sees to it that a finding is printed once.
#ifndef HIPLIFT_CLANG_CHECKS_CHECK_H
#define HIPLIFT_CLANG_CHECKS_CHECK_H

#include "checks/call_graph.h"
#include "finding.h"
#include "hiplift.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Lex/Preprocessor.h"

namespace hiplift {

class Check;
class Reporter;
class Sources;

/// What was noted during the parse, which the AST does not tell or tells only at a cost.
struct ParseNotes {
  /// Unlike the user's code, these include the kernels that a library instantiates.
  std::vector<const clang::Decl *> TopLevel;
  /// The place of each `<<<`, in the order read.
  std::vector<clang::SourceLocation> Launches;
};

class CheckContext {
public:
  CheckContext(clang::ASTContext &AST, clang::Preprocessor &PP, const hiplift_options &Options,
               bool Retargets, llvm::StringRef Gpu, Sources &Files, Reporter &Out,
               const ParseNotes &Parsed);

  clang::ASTContext &AST;
  clang::Preprocessor &PP;
  const hiplift_options &Options;
  const bool Retargets;
  /// The AMD GPU of this pass, such as "gfx942"; "" in the host's pass and when observing.
  const llvm::StringRef Gpu;
  const ParseNotes &Parsed;

  /// Adds a warning. The result takes more: `report(...).highlight(Range).suggest(Text).block()`.
  Finding &report(llvm::StringRef Check, clang::SourceLocation At, const llvm::Twine &Message);

  /// The function or lambda around the statement being visited, or null.
  const clang::FunctionDecl *function() const { return Function; }
  /// The statements around the one being visited, outermost first.
  llvm::ArrayRef<const clang::Stmt *> parents() const { return Parents; }
  CallGraph &calls() { return Calls; }

  /// Says whether the code at `At`, or the macro use that made it, is the project's own.
  bool isUserCode(clang::SourceLocation At) const;
  /// Returns the identifier or number that the user wrote for the token at `At`: its CUDA name.
  llvm::StringRef writtenName(clang::SourceLocation At) const;
  /// Says whether the engine has reported `Check` for the text at `At` already.
  bool isReportedByEngine(llvm::StringRef Check, clang::SourceLocation At) const;
  /// Looks a CUDA name up in the tables.
  std::optional<hiplift_mapping> lookUp(const llvm::Twine &Name) const;

  /// Walks the project's own code once, templates and their instances included, for all checks.
  void runChecks();
  /// Says whether that walk met a first declaration of `Name`.
  bool isDeclaredByUser(const clang::IdentifierInfo &Name) const {
    return Declared.contains(&Name);
  }

private:
  void walkDecl(const clang::Decl *D);
  void walkMembers(const clang::DeclContext &Scope);
  void walkFunction(const clang::FunctionDecl &D);
  void walkStmt(const clang::Stmt *Root);

  Sources &Files;
  Reporter &Out;
  CallGraph Calls;
  llvm::ArrayRef<std::unique_ptr<Check>> Checks;
  const clang::FunctionDecl *Function = nullptr;
  std::vector<const clang::Stmt *> Parents;
  llvm::DenseSet<const clang::Decl *> Walked;
  llvm::DenseSet<const clang::IdentifierInfo *> Declared;
};

class Check {
public:
  explicit Check(CheckContext &Context) : Context(Context) {}
  virtual ~Check() = default;

  virtual void visitDecl(const clang::Decl &) {}
  /// A statement is visited before its parts.
  virtual void visitStmt(const clang::Stmt &) {}
  /// Runs after the walk.
  virtual void finish() {}

protected:
  CheckContext &Context;
};

/// Returns the function that `Name` names, or one of its overloads if Clang has not chosen; or
/// null.
const clang::NamedDecl *findNamedFunction(const clang::Stmt &Name);

#define AST_CHECK(Class) std::unique_ptr<Check> make##Class##Check(CheckContext &Context);
#include "checks/registry.def"
#undef AST_CHECK

#define DEFINE_CHECK(Class)                                                                        \
  std::unique_ptr<Check> make##Class##Check(CheckContext &Context) {                               \
    return std::make_unique<Class>(Context);                                                       \
  }

} // namespace hiplift

#endif
