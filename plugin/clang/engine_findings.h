// The engine reports on all of a file's text. This keeps what the compile really meets, and makes
// an error of a blocker only where the code is used.
#ifndef HIPLIFT_CLANG_ENGINE_FINDINGS_H
#define HIPLIFT_CLANG_ENGINE_FINDINGS_H

#include "checks/check.h"
#include "reporter.h"

namespace hiplift {

class EngineFindings final : public clang::PPCallbacks {
public:
  EngineFindings(clang::Preprocessor &PP, Sources &Files, const Branches &Conditionals,
                 Reporter &Out)
      : PP(PP), SM(PP.getSourceManager()), Files(Files), Conditionals(Conditionals), Out(Out) {}

  void addFile(const Sources::Inclusion &File);
  /// Notes a token that reaches the parser, or names a macro that is expanded.
  void addToken(const clang::Token &Tok);
  /// Hands everything to the reporter. `Code` is null if the compile only preprocesses.
  void finish(CheckContext *Code);

private:
  struct Candidate {
    const hiplift_diagnostic *Diagnostic;
    clang::FileID File;
    clang::SourceLocation Begin, End;        ///< In the compiled text.
    clang::SourceLocation FirstUse = {};     ///< May be in a macro's expansion.
    const clang::MacroInfo *Macro = nullptr; ///< The definition that holds it.
  };

  void MacroDefined(const clang::Token &Name, const clang::MacroDirective *Definition) override;
  void MacroExpands(const clang::Token &Name, const clang::MacroDefinition &, clang::SourceRange,
                    const clang::MacroArgs *) override;
  bool FileNotFound(llvm::StringRef Name) override;

  const clang::IdentifierInfo *findSubjectName(const Candidate &Item) const;
  bool isWrittenWithScope(const Candidate &Item) const;
  bool isUsersName(const clang::IdentifierInfo &Name, CheckContext *Code) const;
  bool stopsTheBuild(const Candidate &Item, CheckContext *Code) const;
  void report(const Candidate &Item, bool Blocks);

  clang::Preprocessor &PP;
  const clang::SourceManager &SM;
  Sources &Files;
  const Branches &Conditionals;
  Reporter &Out;
  std::multimap<clang::SourceLocation, Candidate> Candidates; ///< By `Begin`.
  llvm::DenseSet<const hiplift_diagnostic *> Reported;
};

} // namespace hiplift

#endif
