#include "session.h"

#include "dependencies.h"
#include "file_system.h"
#include "retarget.h"
#include "support/paths.h"
#include "support/statistics.h"

#include "clang/Lex/PreprocessorOptions.h"

#include <dlfcn.h>

using namespace clang;

namespace hiplift {
namespace {

std::string findPrefix() {
  Dl_info Library;
  dladdr(reinterpret_cast<void *>(findPrefix), &Library);
  std::unique_ptr<char, decltype(&free)> Prefix(hiplift_prefix_of(Library.dli_fname), free);
  return Prefix ? Prefix.get() : "";
}

bool targetsAmd(CompilerInstance &Compiler) {
  if (Compiler.getLangOpts().CUDA)
    return Compiler.getLangOpts().HIP;
  for (const auto &[Option, IsUndef] : llvm::reverse(Compiler.getPreprocessorOpts().Macros))
    if (firstWord(Option) == "__HIP_PLATFORM_AMD__")
      return !IsUndef;
  return false;
}

InputKind findInputKind(CompilerInstance &Compiler) {
  return Compiler.getFrontendOpts().Inputs.front().getKind();
}

} // namespace

Session *Session::start(CompilerInstance &Compiler) {
  if (findInputKind(Compiler).getFormat() != InputKind::Source ||
      !llvm::is_contained({Language::C, Language::CXX, Language::CUDA, Language::HIP},
                          findInputKind(Compiler).getLanguage()))
    return nullptr;
  auto Settings = std::make_unique<OwnedSettings>();
  hiplift_problem Problem;
  for (const std::string &Option : Compiler.getFrontendOpts().PluginArgs["hiplift"])
    if (!hiplift_apply_option(Settings.get(), HIPLIFT_PLUGIN, Option.c_str(), &Problem)) {
      // Fatal, because all that would follow is errors about untranslated CUDA.
      reportProblem(Compiler, Problem.message, DiagnosticsEngine::Fatal);
      return nullptr;
    }
  auto *Result = new Session(Compiler, std::move(Settings), findPrefix());
  Compiler.getPreprocessor().addPPCallbacks(std::unique_ptr<Session>(Result));
  return Result;
}

template <class Watcher, class... Arguments> Watcher &Session::attach(Arguments &&...Args) {
  auto Owner = std::make_unique<Watcher>(std::forward<Arguments>(Args)...);
  Watcher &Result = *Owner;
  PP.addPPCallbacks(std::move(Owner));
  return Result;
}

Session::Session(CompilerInstance &Compiler, std::unique_ptr<OwnedSettings> Options,
                 std::string Prefix)
    : Compiler(Compiler), PP(Compiler.getPreprocessor()), Settings(std::move(Options)),
      Prefix(std::move(Prefix)), Retargets(targetsAmd(Compiler)),
      IsPreprocessed(findInputKind(Compiler).isPreprocessed()), Role(Compiler),
      Files(PP, this->Prefix, Settings->engine, Retargets),
      Conditionals(attach<Branches>(PP, Files)),
      Out(Compiler, *Settings, Retargets, Role, Files, Conditionals),
      Findings(attach<EngineFindings>(PP, Files, Conditionals, Out)) {
  if (Compiler.getLangOpts().HIP)
    acceptNvccDialect(Compiler);
  if (Compiler.getLangOpts().HIP && Compiler.getLangOpts().CUDAIsDevice)
    optimizeAsNvcc(Compiler.getCodeGenOpts());
  // With -save-temps the step before has translated and exported, and only the checks are left.
  if (IsPreprocessed)
    return;
  if (Settings->out)
    Export = &attach<Exporter>(Compiler, *Settings, Files, this->Prefix);
  if (Retargets)
    startRetargeting();
  watchTokens();
}

void Session::startRetargeting() {
  installTranslatingFileSystem(PP, Files, Prefix);
  Source Macros = translateMacroOptions(Compiler, Files);
  for (const hiplift_diagnostic &Diagnostic : Macros.diagnostics())
    if (!Macros.written().contains(("#undef " + Twine(Diagnostic.subject) + "\n").str()))
      Out.add({hiplift_find_check(Diagnostic.check)->name,
               {},
               std::string("in a -D option: ") + Diagnostic.message});
  enterPreamble(Compiler, Macros, *Settings);
}

void Session::watchTokens() {
  bool OnlyPreprocesses = PP.getCurrentLexer();
  PP.setTokenWatcher([this, OnlyPreprocesses](const Token &Tok) {
    if (!IsInSystemHeader)
      Findings.addToken(Tok);
    if (Tok.is(tok::lesslessless))
      Parsed.Launches.push_back(Tok.getLocation());
    if (OnlyPreprocesses && Tok.is(tok::eof))
      finish(nullptr);
  });
}

void Session::LexedFileChanged(FileID ID, LexedFileChangeReason Reason,
                               SrcMgr::CharacteristicKind Kind, FileID Previous, SourceLocation) {
  IsInSystemHeader = SrcMgr::isSystem(Kind);
  if (Reason == LexedFileChangeReason::ExitFile) {
    if (Previous == PP.getPredefinesFileID())
      enterMainFile();
  } else if (ID != PP.getSourceManager().getMainFileID()) {
    enterFile(ID);
  }
}

void Session::enterMainFile() {
  SourceManager &SM = PP.getSourceManager();
  OptionalFileEntryRef File = SM.getFileEntryRefForID(SM.getMainFileID());
  StringRef Text = SM.getBufferData(SM.getMainFileID());
  // What the CUDA guards held is gone from such text, so it might compile and compute nothing.
  if (IsPreprocessed && Retargets && !wasTranslated(Text))
    reportProblem(Compiler,
                  "this file was preprocessed without the plugin; with -E or -save-temps, pass "
                  "--config=" +
                      Prefix + "/share/hiplift/hiplift.cfg in place of -fplugin",
                  DiagnosticsEngine::Fatal);
  else if (IsPreprocessed && File)
    Files.add(File->getUniqueID(), Source(Text));
  else if (Retargets)
    replaceMainFile(PP, Files);
  enterFile(SM.getMainFileID());
}

void Session::enterFile(FileID ID) {
  Files.enter(ID);
  const Source *Text = Files.find(ID);
  if (!Text)
    return;
  if (Text->isRewritten() && Compiler.getCodeGenOpts().hasReducedDebugInfo())
    dropChecksum(PP.getSourceManager(), ID);
  if (!Files.project().empty() && Files.project().back().ID == ID)
    Findings.addFile(Files.project().back());
  enterPrologue(PP, *Text);
}

void Session::addTopLevel(Decl &D) {
  Parsed.TopLevel.push_back(&D);
  if (Retargets)
    dropRocmWarnings(D);
}

void Session::printStatistics() const {
  hiplift_statistics Total = {};
  llvm::DenseSet<const Source *> Seen;
  for (const Sources::Inclusion &File : Files.project()) {
    if (!Seen.insert(File.Text).second)
      continue;
    hiplift_statistics Part = {};
    hiplift_source Input = {};
    Input.text = File.Text->written().data();
    Input.length = File.Text->written().size();
    if (!hiplift_statistics_add(&Part, &Input, &File.Text->result(),
                                Out.countPrinted(*File.Text)) ||
        !hiplift_statistics_merge(&Total, &Part))
      llvm::report_bad_alloc_error("hiplift ran out of memory");
    hiplift_statistics_print(&Part, File.Path.str().c_str(), stderr);
    hiplift_statistics_free(&Part);
  }
  if (Seen.size() > 1)
    hiplift_statistics_print(&Total, "GLOBAL", stderr);
  hiplift_statistics_free(&Total);
}

void Session::finish(ASTContext *AST) {
  if (std::exchange(IsFinished, true))
    return;
  if (AST) {
    CheckContext Code(*AST, PP, Settings->engine, Retargets, Role.Gpu, Files, Out, Parsed);
    Code.runChecks();
    Findings.finish(&Code);
  } else {
    Findings.finish(nullptr);
  }
  // Every pass exports, since each may see headers that the others do not.
  if (Export)
    Export->writeAll(Role.Leads);
  Out.flush();
  if (IsPreprocessed)
    return;
  for (const char *Path : ArrayRef(Settings->rule_files.items, Settings->rule_files.count))
    addDependency(PP, Path);
  if (Retargets && Compiler.getLangOpts().HIP)
    addDeviceHeaders(PP, Files, Conditionals);
  if (Settings->print_statistics && Role.Leads)
    printStatistics();
}

} // namespace hiplift
