// Writes the HIP for a translation unit's files into the `out` folder, which mirrors `root`.
#ifndef HIPLIFT_CLANG_EXPORT_H
#define HIPLIFT_CLANG_EXPORT_H

#include "sources.h"
#include "support/options.h"

#include "clang/Frontend/CompilerInstance.h"

namespace hiplift {

class Exporter final : public clang::PPCallbacks {
public:
  Exporter(clang::CompilerInstance &Compiler, const hiplift_settings &Settings, Sources &Files,
           llvm::StringRef Prefix);

  /// Writes nothing unless every file has a safe place. `Warns` is for the pass that reports.
  void writeAll(bool Warns);

private:
  void InclusionDirective(clang::SourceLocation, const clang::Token &, llvm::StringRef Name, bool,
                          clang::CharSourceRange NameRange, clang::OptionalFileEntryRef File,
                          llvm::StringRef, llvm::StringRef, const clang::Module *, bool,
                          clang::SrcMgr::CharacteristicKind) override;
  void HasInclude(clang::SourceLocation At, llvm::StringRef Name, bool,
                  clang::OptionalFileEntryRef File, clang::SrcMgr::CharacteristicKind) override;

  void addForwarder(clang::SourceLocation At, llvm::StringRef Name,
                    clang::OptionalFileEntryRef File);
  void addHelpers(const Source &Text);
  std::string chooseName(llvm::StringRef Path) const;
  std::string rewrite(const Sources::Inclusion &File);
  void listInputs();
  bool checkPlace(llvm::StringRef Name, hiplift_problem &Problem) const;
  bool checkPlaces(hiplift_problem &Problem) const;

  clang::CompilerInstance &Compiler;
  const hiplift_settings &Settings;
  Sources &Files;
  std::string Prefix, Out, Root;
  std::map<std::string, std::string> Texts; ///< By their names in `Out`.
  std::vector<const char *> Helpers;
  llvm::DenseSet<llvm::sys::fs::UniqueID> Inputs;
};

} // namespace hiplift

#endif
