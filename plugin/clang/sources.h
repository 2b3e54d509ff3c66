// The files of one translation unit: each is translated once, whichever mode the plugin is in.
#ifndef HIPLIFT_CLANG_SOURCES_H
#define HIPLIFT_CLANG_SOURCES_H

#include "origins.h"
#include "source.h"

#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Preprocessor.h"

#include <map>

namespace hiplift {

class Sources {
public:
  /// One time that the preprocessor entered a file.
  struct Inclusion {
    clang::FileID ID;
    const Source *Text;
    llvm::StringRef Path;
  };

  Sources(clang::Preprocessor &PP, llvm::StringRef Prefix, const hiplift_options &Options,
          bool Retargets);

  Origin classify(llvm::StringRef Path) { return Owners.classify(Path); }
  /// The include path, as it was before the plugin added to it.
  llvm::ArrayRef<const char *> includeFolders(bool Angled) const {
    return llvm::ArrayRef(Folders).drop_front(Angled ? QuotedCount : 0);
  }

  /// Translates text that is not one of the translation unit's files.
  Source translate(llvm::StringRef Path, llvm::StringRef Text) const;
  /// Returns the translation of `#include <Name>`, or null unless it names a counterpart in ROCm.
  const Source *findForwarder(llvm::StringRef Name);

  const Source *find(llvm::sys::fs::UniqueID File) const;
  const Source &add(llvm::sys::fs::UniqueID File, Source Text);

  /// Notes that the preprocessor entered `ID`.
  void enter(clang::FileID ID);
  /// The inclusions of the project's own files, in order.
  llvm::ArrayRef<Inclusion> project() const { return Project; }
  const Source *find(clang::FileID ID) const { return ByID.lookup(ID); }
  /// Says whether the code at `Location`, or the macro use that made it, is the project's own.
  bool isProject(clang::SourceLocation Location) const;

  /// Returns the file that holds the user's text for `ID`. Compiled text stays where it is.
  clang::FileID toWritten(clang::FileID ID);
  /// Returns the same place in the user's text, through the same macros.
  clang::SourceLocation toWritten(clang::SourceLocation Location);

private:
  clang::SourceLocation toWrittenMacro(clang::SourceLocation Location);

  clang::SourceManager &SM;
  clang::HeaderSearch &Headers;
  const hiplift_options &Options;
  bool Retargets;
  Origins Owners;
  std::vector<const char *> Folders;
  size_t QuotedCount;
  std::map<llvm::sys::fs::UniqueID, Source> ByFile;
  llvm::StringMap<Source> Forwarders;
  llvm::DenseMap<clang::FileID, const Source *> ByID;
  llvm::DenseMap<clang::FileID, clang::FileID> WrittenIDs;
  llvm::DenseSet<clang::FileID> ProjectIDs;
  std::vector<Inclusion> Project;
};

} // namespace hiplift

#endif
