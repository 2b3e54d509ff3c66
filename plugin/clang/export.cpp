#include "export.h"

#include "reporter.h"
#include "support/files.h"
#include "support/helpers.h"
#include "support/paths.h"

#include "clang/Rewrite/Core/Rewriter.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace clang;

namespace hiplift {
namespace {

/// Files that are not below `root` go here, under their absolute paths.
constexpr llvm::StringLiteral OutsideFolder = "_outside";

// Unlike resolvePath(), this keeps the names of symbolic links.
std::string tidyPath(StringRef Path) {
  SmallString<256> Result(llvm::sys::path::is_absolute(Path) ? "" : resolvePath("."));
  llvm::sys::path::append(Result, Path);
  llvm::sys::path::remove_dots(Result, /*remove_dot_dot=*/true);
  return Result.str().str();
}

bool isEdited(const Source &Text, size_t Offset) {
  const hiplift_edit *Next = llvm::partition_point(
      Text.edits(), [&](const hiplift_edit &Edit) { return Edit.offset + Edit.length <= Offset; });
  return Next != Text.edits().end() && Next->offset <= Offset;
}

} // namespace

Exporter::Exporter(CompilerInstance &Compiler, const hiplift_settings &Settings, Sources &Files,
                   StringRef Prefix)
    : Compiler(Compiler), Settings(Settings), Files(Files), Prefix(Prefix),
      Out(resolvePath(Settings.out)), Root(Settings.root ? Settings.root : ".") {}

void Exporter::InclusionDirective(SourceLocation, const Token &, StringRef Name, bool,
                                  CharSourceRange NameRange, OptionalFileEntryRef File, StringRef,
                                  StringRef, const Module *, bool, SrcMgr::CharacteristicKind) {
  if (NameRange.getBegin().isMacroID())
    addForwarder(NameRange.getBegin(), Name, File);
}

void Exporter::HasInclude(SourceLocation At, StringRef Name, bool, OptionalFileEntryRef File,
                          SrcMgr::CharacteristicKind) {
  addForwarder(At, Name, File);
}

// Where the exported text still names one of CUDA's headers, the export supplies it.
void Exporter::addForwarder(SourceLocation At, StringRef Name, OptionalFileEntryRef File) {
  if (!Files.isProject(At) || (File && Files.classify(File->getName()) == Origin::Program))
    return;
  auto [ID, Offset] = Compiler.getSourceManager().getDecomposedSpellingLoc(At);
  const Source *Text = Files.find(ID), *Forwarder = Files.findForwarder(Name);
  if (!Forwarder || (Text && isEdited(*Text, Text->toWritten(Offset + 1))))
    return;
  Texts[Name.str()] = Forwarder->result().text;
  addHelpers(*Forwarder);
}

void Exporter::addHelpers(const Source &Text) {
  llvm::append_range(Helpers, ArrayRef(Text.result().helpers, Text.result().helper_count));
}

// A file keeps the name by which it was included, so that the same #include finds its export.
std::string Exporter::chooseName(StringRef Path) const {
  std::string Spelt = tidyPath(Path), Real = resolvePath(Path), RealRoot = resolvePath(Root);
  if (hiplift_is_same_file(Spelt.c_str(), Real.c_str()))
    for (const std::string &Folder : {tidyPath(Root), RealRoot})
      if (const char *Name = hiplift_path_below(Folder.c_str(), Spelt.c_str()))
        return Name;
  const char *Name = hiplift_path_below(RealRoot.c_str(), Real.c_str());
  return Name ? Name : OutsideFolder.str() + Real;
}

std::string Exporter::rewrite(const Sources::Inclusion &File) {
  SourceManager &SM = Compiler.getSourceManager();
  FileID ID = Files.toWritten(File.ID);
  Rewriter Editor(SM, Compiler.getLangOpts());
  for (const hiplift_edit &Edit : File.Text->edits()) {
    SourceLocation At = SM.getComposedLoc(ID, Edit.offset);
    if (Edit.length)
      Editor.ReplaceText(At, Edit.length, {Edit.text, Edit.text_length});
    else
      Editor.InsertTextAfter(At, {Edit.text, Edit.text_length});
  }
  std::string Text;
  llvm::raw_string_ostream Stream(Text);
  Editor.getEditBuffer(ID).write(Stream);
  return Text;
}

bool Exporter::checkPlace(StringRef Name, hiplift_problem &Problem) const {
  std::string Path = Out + "/" + Name.str();
  std::string Folder = resolvePath(llvm::sys::path::parent_path(Path));
  if (!hiplift_path_below(Out.c_str(), Folder.c_str()))
    return hiplift_fail(&Problem, "cannot export '%s': a symbolic link leads out of '%s'",
                        Path.c_str(), Settings.out);
  llvm::sys::fs::UniqueID Existing;
  if (!llvm::sys::fs::getUniqueID(Path, Existing) && Inputs.contains(Existing))
    return hiplift_fail(&Problem, "cannot export '%s': it is an input; choose another 'out' folder",
                        Path.c_str());
  return true;
}

// An earlier export's helpers may be read, and are hiplift's to replace.
void Exporter::listInputs() {
  const SourceManager &SM = Compiler.getSourceManager();
  for (const auto &[File, Content] : llvm::make_range(SM.fileinfo_begin(), SM.fileinfo_end()))
    if (!File.getName().contains("hiplift/") || Files.classify(File.getName()) != Origin::Toolchain)
      Inputs.insert(File.getUniqueID());
  for (const char *Path : ArrayRef(Settings.rule_files.items, Settings.rule_files.count))
    if (llvm::sys::fs::UniqueID ID; !llvm::sys::fs::getUniqueID(Path, ID))
      Inputs.insert(ID);
}

bool Exporter::checkPlaces(hiplift_problem &Problem) const {
  if (!llvm::sys::fs::is_directory(Root))
    return hiplift_fail(&Problem, "the root '%s' is not a folder", Root.c_str());
  for (const auto &[Name, Text] : Texts)
    if (!checkPlace(Name, Problem))
      return false;
  if (Helpers.empty())
    return true;
  // A helper may bring any other along.
  std::string Folder = Prefix + "/include/";
  std::error_code Error;
  for (llvm::sys::fs::recursive_directory_iterator It(Folder + "hiplift", Error), End;
       !Error && It != End; It.increment(Error))
    if (!checkPlace(StringRef(It->path()).drop_front(Folder.size()), Problem))
      return false;
  return true;
}

void Exporter::writeAll(bool Warns) {
  for (const Sources::Inclusion &File : Files.project()) {
    std::string Name = chooseName(File.Path == "<stdin>" ? Root + "/stdin" : File.Path.str());
    if (Texts.count(Name))
      continue;
    if (!File.Text->result().text) {
      reportProblem(Compiler, "cannot export '" + File.Path + "', which was not translated");
      continue;
    }
    if (StringRef(Name).starts_with(OutsideFolder) && std::exchange(Warns, false))
      reportProblem(Compiler,
                    "'" + File.Path + "' is outside the root '" + Root + "', so it goes into '" +
                        Settings.out + "/" + OutsideFolder + "'; pass root=DIR to mirror more",
                    DiagnosticsEngine::Warning);
    Texts[Name] = rewrite(File);
    addHelpers(*File.Text);
  }
  listInputs();
  hiplift_problem Problem;
  auto Write = [&](const auto &Entry) {
    return hiplift_write_file((Out + "/" + Entry.first).c_str(), Entry.second.data(),
                              Entry.second.size(), &Problem);
  };
  // The helpers go first, so that an exported file never lacks them.
  if (!checkPlaces(Problem) ||
      !hiplift_copy_helpers(Prefix.c_str(), Out.c_str(), Helpers.data(), Helpers.size(),
                            &Problem) ||
      !llvm::all_of(Texts, Write))
    reportProblem(Compiler, Problem.message);
}

} // namespace hiplift
