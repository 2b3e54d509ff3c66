#include "dependencies.h"

#include "clang/Basic/FileManager.h"
#include "llvm/Support/Path.h"

using namespace clang;

namespace hiplift {
namespace {

OptionalFileEntryRef findHeader(FileManager &Manager, const Sources &Files,
                                const Branches::SkippedInclude &Include) {
  StringRef Name = Include.Name;
  bool Angled = Name.starts_with("<");
  if (Name.size() < 3 || (!Angled && !Name.starts_with("\"")))
    return std::nullopt;
  Name = Name.drop_front().drop_back();
  if (llvm::sys::path::is_absolute(Name))
    return Manager.getOptionalFileRef(Name);
  SmallVector<StringRef> Folders;
  if (!Angled)
    Folders.push_back(llvm::sys::path::parent_path(Include.Includer));
  llvm::append_range(Folders, Files.includeFolders(Angled));
  for (StringRef Folder : Folders) {
    SmallString<256> Path(Folder);
    llvm::sys::path::append(Path, Name);
    if (OptionalFileEntryRef File = Manager.getOptionalFileRef(Path))
      return File;
  }
  return std::nullopt;
}

} // namespace

// Clang's dependency writer lists a file that `__has_include` found.
void addDependency(Preprocessor &PP, StringRef Path) {
  PP.getPPCallbacks()->HasInclude({}, Path, /*IsAngled=*/false,
                                  PP.getFileManager().getOptionalFileRef(Path), SrcMgr::C_User);
}

void addDeviceHeaders(Preprocessor &PP, Sources &Files, const Branches &Conditionals) {
  std::vector<Branches::SkippedInclude> Pending = Conditionals.deviceIncludes();
  llvm::DenseSet<const FileEntry *> Seen;
  while (!Pending.empty()) {
    OptionalFileEntryRef File = findHeader(PP.getFileManager(), Files, Pending.back());
    Pending.pop_back();
    const Source *Text = File ? Files.find(File->getUniqueID()) : nullptr;
    if (!Text || !Seen.insert(&File->getFileEntry()).second)
      continue;
    addDependency(PP, File->getName());
    forEachDirective(Text->compiled(), [&](StringRef Directive, StringRef Operand) {
      if (Directive == "include")
        Pending.push_back({File->getName(), Operand.str()});
    });
  }
}

} // namespace hiplift
