#include "engine_findings.h"

using namespace clang;

namespace hiplift {

void EngineFindings::addFile(const Sources::Inclusion &File) {
  for (const hiplift_diagnostic &Diagnostic : File.Text->diagnostics()) {
    auto [Begin, End] = File.Text->toCompiled(Diagnostic.offset, Diagnostic.length);
    Candidate Item = {&Diagnostic, File.ID, SM.getComposedLoc(File.ID, Begin),
                      SM.getComposedLoc(File.ID, End)};
    if (Diagnostic.severity == HIPLIFT_ERROR)
      report(Item, /*Blocks=*/true);
    else
      Candidates.emplace(Item.Begin, Item);
  }
}

void EngineFindings::addToken(const Token &Tok) {
  if (Candidates.empty() || Tok.isAnnotation() || Tok.getLocation().isInvalid())
    return;
  SourceLocation Begin = SM.getSpellingLoc(Tok.getLocation());
  // A candidate may begin inside the token, as an instruction does in a string.
  auto After = Candidates.lower_bound(Begin.getLocWithOffset(static_cast<int>(Tok.getLength())));
  for (auto It = std::make_reverse_iterator(After);
       It != Candidates.rend() && Begin < It->second.End; ++It)
    if (It->second.FirstUse.isInvalid())
      It->second.FirstUse = Tok.getLocation();
}

void EngineFindings::MacroDefined(const Token &, const MacroDirective *Definition) {
  const MacroInfo *Macro = Definition->getMacroInfo();
  if (Candidates.empty() || Macro->tokens_empty())
    return;
  SourceLocation End = Macro->tokens().back().getEndLoc();
  for (auto It = Candidates.lower_bound(Macro->getDefinitionLoc());
       It != Candidates.end() && It->first < End; ++It)
    It->second.Macro = Macro;
}

void EngineFindings::MacroExpands(const Token &Name, const MacroDefinition &, SourceRange,
                                  const MacroArgs *) {
  addToken(Name);
}

// The cause goes before Clang's fatal error.
bool EngineFindings::FileNotFound(StringRef Name) {
  PreprocessorLexer *Reader = PP.getCurrentFileLexer();
  if (!Reader)
    return false;
  for (const auto &[Begin, Item] : Candidates)
    if (Item.File == Reader->getFileID() && Item.Diagnostic->subject == Name &&
        !Conditionals.isSkipped(Begin)) {
      report(Item, /*Blocks=*/true);
      Out.flush(/*WillFail=*/true);
      break;
    }
  return false;
}

// Returns the identifier as it is compiled, if the diagnostic is about one.
const IdentifierInfo *EngineFindings::findSubjectName(const Candidate &Item) const {
  const hiplift_diagnostic &Diagnostic = *Item.Diagnostic;
  StringRef Written = Files.find(Item.File)->written().substr(Diagnostic.offset, Diagnostic.length);
  if (Written.empty() || Written != firstWord(Written) ||
      !StringRef(Diagnostic.subject).ends_with(Written) || Diagnostic.check == StringRef("ptx") ||
      Diagnostic.check == StringRef("call") || Diagnostic.check == StringRef("device-launch"))
    return nullptr;
  StringRef Compiled = SM.getBufferData(Item.File).substr(SM.getFileOffset(Item.Begin));
  return PP.getIdentifierInfo(firstWord(Compiled));
}

// `cub::CurrentDevice` is CUB's even if the program has a `CurrentDevice` too.
bool EngineFindings::isWrittenWithScope(const Candidate &Item) const {
  StringRef Before = Files.find(Item.File)->written().take_front(Item.Diagnostic->offset);
  return StringRef(Item.Diagnostic->subject).contains("::") && Before.rtrim().ends_with("::");
}

bool EngineFindings::isUsersName(const IdentifierInfo &Name, CheckContext *Code) const {
  for (const MacroDirective *Macro = PP.getLocalMacroDirectiveHistory(&Name); Macro;
       Macro = Macro->getPrevious())
    if (isa<DefMacroDirective>(Macro) && (Files.isProject(Macro->getLocation()) ||
                                          SM.isWrittenInCommandLineFile(Macro->getLocation())))
      return true;
  return Code && Code->isDeclaredByUser(Name);
}

bool EngineFindings::stopsTheBuild(const Candidate &Item, CheckContext *Code) const {
  if (Item.Diagnostic->severity != HIPLIFT_BLOCKER || Item.FirstUse.isInvalid() || !Code)
    return false;
  // The back end fails only on the instructions that it is given.
  if (Item.Diagnostic->check == StringRef("ptx"))
    return Code->calls().emitsText({Item.Begin, Item.End});
  // Clang has failed on a name that ROCm lacks, if anything needed it.
  return !findSubjectName(Item) || PP.getDiagnostics().hasUncompilableErrorOccurred();
}

void EngineFindings::report(const Candidate &Item, bool Blocks) {
  const hiplift_diagnostic &Diagnostic = *Item.Diagnostic;
  if (!Reported.insert(&Diagnostic).second)
    return;
  Finding New = {Diagnostic.check, Item.Begin, Diagnostic.message};
  New.Blocks = Blocks;
  if (Item.Macro && Item.FirstUse.isMacroID()) {
    New.Location = Item.FirstUse;
    Out.add(std::move(New));
    return;
  }
  SourceLocation Begin = SM.getComposedLoc(Files.toWritten(Item.File), Diagnostic.offset);
  SourceLocation End = Begin.getLocWithOffset(static_cast<int>(Diagnostic.length));
  Out.add(std::move(New), CharSourceRange::getCharRange(Begin, End));
}

void EngineFindings::finish(CheckContext *Code) {
  // A header may be included several times, and the inclusion that uses the text speaks for it.
  for (bool IsUsed : {true, false})
    for (const auto &[Begin, Item] : Candidates) {
      if (Item.FirstUse.isValid() != IsUsed)
        continue;
      if (!IsUsed && (Conditionals.isSkipped(Begin) || (Item.Macro && !Item.Macro->isUsed())))
        continue;
      const IdentifierInfo *Name = findSubjectName(Item);
      if (!Name || isWrittenWithScope(Item) || !isUsersName(*Name, Code))
        report(Item, stopsTheBuild(Item, Code));
    }
}

} // namespace hiplift
