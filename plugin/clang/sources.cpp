#include "sources.h"

#include "support/includes.h"

#include "clang/Basic/FileManager.h"
#include "clang/Lex/HeaderSearch.h"

using namespace clang;

namespace hiplift {
namespace {

// Returns a second entry for a file, to hold the user's text. Clang's SARIF writer crashes on a
// bare buffer, and takes this kind of entry's name for an absolute path.
OptionalFileEntryRef makeTwin(SourceManager &SM, FileEntryRef File) {
  FileManager &Manager = SM.getFileManager();
  if (SM.getDiagnostics().getDiagnosticOptions().getFormat() == DiagnosticOptions::SARIF)
    File = Manager.getOptionalFileRef(resolvePath(File.getName())).value_or(File);
  return Manager.getBypassFile(File);
}

} // namespace

Sources::Sources(Preprocessor &PP, StringRef Prefix, const hiplift_options &Options, bool Retargets)
    : SM(PP.getSourceManager()), Headers(PP.getHeaderSearchInfo()), Options(Options),
      Retargets(Retargets), Owners(Headers.getHeaderSearchOpts(), Prefix, Options) {
  // The file manager keeps these names, each with a null byte.
  for (const DirectoryLookup &Folder : Headers.search_dir_range())
    Folders.push_back(Folder.getName().data());
  QuotedCount = std::distance(std::as_const(Headers).quoted_dir_begin(),
                              std::as_const(Headers).quoted_dir_end());
}

Source Sources::translate(StringRef Path, StringRef Text) const {
  std::string Name = Path.str();
  hiplift_include_search Search = {};
  Search.includer = Name.c_str();
  Search.folders = Folders.data();
  Search.folder_count = Folders.size();
  Search.quoted_count = QuotedCount;
  return {{Text.data(), Text.size(), Name.c_str(), hiplift_is_project_header, &Search},
          Options,
          Retargets};
}

const Source *Sources::findForwarder(StringRef Name) {
  std::string Text = ("#include <" + Name + ">\n").str();
  hiplift_source Input = {Text.data(), Text.size(), nullptr, nullptr, nullptr};
  const Source &Found = Forwarders.try_emplace(Name, Input, Options, true).first->second;
  return Found.isRewritten() && !Found.compiled().contains(Text) ? &Found : nullptr;
}

const Source *Sources::find(llvm::sys::fs::UniqueID File) const {
  auto Found = ByFile.find(File);
  return Found == ByFile.end() ? nullptr : &Found->second;
}

const Source &Sources::add(llvm::sys::fs::UniqueID File, Source Text) {
  return ByFile.try_emplace(File, std::move(Text)).first->second;
}

void Sources::enter(FileID ID) {
  OptionalFileEntryRef File = SM.getFileEntryRefForID(ID);
  if (!File)
    return;
  // The folder decides, since a system header may include the project's: CMake's precompiled one
  // does.
  bool IsSystem = SrcMgr::isSystem(Headers.getFileDirFlavor(*File));
  bool IsOwn =
      ID == SM.getMainFileID() || (!IsSystem && classify(File->getName()) == Origin::Program);
  const Source *Text = find(File->getUniqueID());
  if (!Text && IsOwn && !Retargets)
    Text = &add(File->getUniqueID(), translate(File->getName(), SM.getBufferData(ID)));
  if (!Text)
    return;
  ByID[ID] = Text;
  if (IsOwn) {
    ProjectIDs.insert(ID);
    Project.push_back({ID, Text, File->getName()});
  }
}

bool Sources::isProject(SourceLocation Location) const {
  SourceLocation InFile = SM.getExpansionLoc(Location);
  return InFile.isValid() && ProjectIDs.contains(SM.getFileID(InFile)) &&
         !SM.isInSystemHeader(InFile);
}

FileID Sources::toWritten(FileID ID) {
  const Source *Text = find(ID);
  if (!Text || !Text->isRewritten())
    return ID;
  if (FileID Known = WrittenIDs.lookup(ID); Known.isValid())
    return Known;
  OptionalFileEntryRef Compiled = SM.getFileEntryRefForID(ID);
  OptionalFileEntryRef File = Compiled ? makeTwin(SM, *Compiled) : Compiled;
  llvm::MemoryBufferRef Buffer(Text->written(), Compiled ? Compiled->getName() : "");
  SourceLocation Includer = toWritten(SM.getIncludeLoc(ID));
  if (File)
    SM.overrideFileContents(*File, Buffer);
  FileID Written = File ? SM.createFileID(*File, Includer, SrcMgr::C_User)
                        : SM.createFileID(Buffer, SrcMgr::C_User, 0, 0, Includer);
  return WrittenIDs[ID] = Written;
}

SourceLocation Sources::toWritten(SourceLocation Location) {
  if (!Retargets || Location.isInvalid())
    return Location;
  if (Location.isMacroID())
    return toWrittenMacro(Location);
  auto [ID, Offset] = SM.getDecomposedLoc(Location);
  const Source *Text = find(ID);
  return Text ? SM.getComposedLoc(toWritten(ID), Text->toWritten(Offset)) : Location;
}

SourceLocation Sources::toWrittenMacro(SourceLocation Location) {
  SourceLocation Spelling = toWritten(SM.getImmediateSpellingLoc(Location));
  CharSourceRange Use = SM.getImmediateExpansionRange(Location);
  SourceLocation Begin = toWritten(Use.getBegin());
  if (SM.isMacroArgExpansion(Location))
    return SM.createMacroArgExpansionLoc(Spelling, Begin, 1);
  // Following both ends through nested macros would take exponential time.
  SourceLocation End = Use.getEnd().isFileID() ? toWritten(Use.getEnd()) : Begin;
  return SM.createExpansionLoc(Spelling, Begin, End, 1);
}

} // namespace hiplift
