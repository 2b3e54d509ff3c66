// The plugin's work on one translation unit, in one pass.
#ifndef HIPLIFT_CLANG_SESSION_H
#define HIPLIFT_CLANG_SESSION_H

#include "engine_findings.h"
#include "export.h"

namespace hiplift {

class Session final : public clang::PPCallbacks {
public:
  /// Starts before any of the user's text is read. The preprocessor owns the result, which is null
  /// if there is nothing to do or an option is bad.
  static Session *start(clang::CompilerInstance &Compiler);

  void addTopLevel(clang::Decl &D);
  /// Runs the checks, reports and exports. Without an AST, the last token does this.
  void finish(clang::ASTContext *AST);

private:
  struct OwnedSettings : hiplift_settings {
    OwnedSettings() : hiplift_settings() {}
    OwnedSettings(const OwnedSettings &) = delete;
    OwnedSettings &operator=(const OwnedSettings &) = delete;
    ~OwnedSettings() { hiplift_settings_free(this); }
  };

  Session(clang::CompilerInstance &Compiler, std::unique_ptr<OwnedSettings> Options,
          std::string Prefix);

  template <class Watcher, class... Arguments> Watcher &attach(Arguments &&...Args);
  void startRetargeting();
  void watchTokens();
  void enterMainFile();
  void enterFile(clang::FileID ID);
  void printStatistics() const;

  void LexedFileChanged(clang::FileID ID, LexedFileChangeReason Reason,
                        clang::SrcMgr::CharacteristicKind Kind, clang::FileID Previous,
                        clang::SourceLocation) override;

  clang::CompilerInstance &Compiler;
  clang::Preprocessor &PP;
  std::unique_ptr<OwnedSettings> Settings;
  std::string Prefix;
  bool Retargets, IsPreprocessed, IsInSystemHeader = false, IsFinished = false;
  Pass Role;
  Sources Files;
  Branches &Conditionals;
  Reporter Out;
  EngineFindings &Findings;
  Exporter *Export = nullptr;
  ParseNotes Parsed;
};

} // namespace hiplift

#endif
