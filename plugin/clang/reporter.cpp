#include "reporter.h"

using namespace clang;

namespace hiplift {
namespace {

// Clang's SARIF output leaves out a diagnostic that has no location.
SourceLocation findPlaceForProblem(CompilerInstance &Compiler) {
  const SourceManager &SM = Compiler.getSourceManager();
  bool IsSarif = Compiler.getDiagnosticOpts().getFormat() == DiagnosticOptions::SARIF;
  return IsSarif ? SM.getLocForStartOfFile(SM.getMainFileID()) : SourceLocation();
}

} // namespace

void reportProblem(CompilerInstance &Compiler, const Twine &Message,
                   DiagnosticsEngine::Level Severity) {
  DiagnosticsEngine &Engine = Compiler.getDiagnostics();
  if (Severity == DiagnosticsEngine::Error || !Engine.getIgnoreAllWarnings())
    Engine.Report(findPlaceForProblem(Compiler), Engine.getCustomDiagID(Severity, "hiplift: %0"))
        << Message.str();
}

Reporter::Reporter(CompilerInstance &Compiler, const hiplift_settings &Settings, bool Retargets,
                   const Pass &Role, Sources &Files, const Branches &Conditionals)
    : Compiler(Compiler), Settings(Settings), Retargets(Retargets), Role(Role), Files(Files),
      Conditionals(Conditionals) {}

Finding &Reporter::add(Finding New, CharSourceRange Written) {
  return Queue.emplace_back(Queued{std::move(New), Written, Queue.size()}).What;
}

// A plugin's diagnostics are in no warning group, so Clang applies neither -w nor -Werror to them.
Reporter::Level Reporter::chooseLevel(const Finding &What) const {
  const DiagnosticsEngine &Engine = Compiler.getDiagnostics();
  if (What.Blocks && Retargets)
    return Level::Error;
  if (Engine.getIgnoreAllWarnings())
    return Level::Ignored;
  return Engine.getWarningsAsErrors() ? Level::Error : Level::Warning;
}

// A comment counts at the text itself, and at the use of each macro that led to it.
bool Reporter::isSilenced(const Finding &What) const {
  const SourceManager &SM = Compiler.getSourceManager();
  std::string Check = What.Check.str();
  if (hiplift_words_have(&Settings.silenced, Check.c_str()))
    return true;
  for (SourceLocation At = What.Location; At.isValid();
       At = At.isMacroID() ? SM.getImmediateExpansionRange(At).getBegin() : SourceLocation()) {
    auto [ID, Offset] = SM.getDecomposedSpellingLoc(At);
    const Source *Text = Files.find(ID);
    if (Text && hiplift_is_silenced(Text->written().data(), Text->written().size(),
                                    Text->toWritten(Offset), Check.c_str()))
      return true;
  }
  return false;
}

// No pass runs after one that fails, so that one speaks for the leader unless the leader has run.
bool Reporter::isForThisPass(const Finding &What, bool Fails) const {
  return Role.Leads || (What.Blocks && Retargets) || (Fails && !Role.FollowsLeader) ||
         (What.DependsOnGpu && !Role.Gpu.empty()) || Conditionals.isDeviceOnly(What.Location);
}

void Reporter::flush(bool WillFail) {
  const SourceManager &SM = Compiler.getSourceManager();
  std::vector<const Queued *> Wanted;
  bool Fails = WillFail || Compiler.getDiagnostics().hasErrorOccurred();
  for (const Queued &Entry : Queue) {
    const Finding &What = Entry.What;
    Level Severity = chooseLevel(What);
    if (Severity == Level::Ignored || isSilenced(What))
      continue;
    SourceLocation Text =
        Entry.Written.isValid() ? Entry.Written.getBegin() : SM.getSpellingLoc(What.Location);
    if (What.Location.isValid() &&
        (!Files.isProject(What.Location) ||
         !Seen.emplace(What.Check, Text, SM.getExpansionLoc(What.Location)).second))
      continue;
    Fails |= Severity == Level::Error && isForThisPass(What, false);
    Wanted.push_back(&Entry);
  }
  llvm::sort(Wanted, [&](const Queued *A, const Queued *B) {
    SourceLocation Left = SM.getFileLoc(A->What.Location), Right = SM.getFileLoc(B->What.Location);
    if (Left == Right)
      return A->Number < B->Number;
    return Right.isValid() && (Left.isInvalid() || SM.isBeforeInTranslationUnit(Left, Right));
  });
  for (const Queued *Entry : Wanted)
    if (isForThisPass(Entry->What, Fails))
      print(*Entry);
  Queue.clear();
}

CharSourceRange Reporter::findWrittenRange(const Finding &What) {
  const SourceManager &SM = Compiler.getSourceManager();
  CharSourceRange Range = Lexer::makeFileCharRange(What.Range, SM, Compiler.getLangOpts());
  if (Range.isInvalid())
    return {};
  SourceLocation Begin = Files.toWritten(Range.getBegin()), End = Files.toWritten(Range.getEnd());
  return Begin < End ? CharSourceRange::getCharRange(Begin, End) : CharSourceRange();
}

void Reporter::print(const Queued &Entry) {
  const SourceManager &SM = Compiler.getSourceManager();
  const Finding &What = Entry.What;
  Level Severity = chooseLevel(What);
  unsigned Limit = Compiler.getDiagnosticOpts().ErrorLimit;
  if (Severity == Level::Error && Limit && ++ErrorCount > Limit)
    return;
  bool IsExact = Entry.Written.isValid();
  CharSourceRange Range = IsExact ? Entry.Written : findWrittenRange(What);
  auto TextOf = [&](CharSourceRange Part) {
    return Lexer::getSourceText(Part, SM, Compiler.getLangOpts());
  };
  bool CanFix = !What.Replacement.empty() && Range.isValid() &&
                SM.getSpellingLoc(What.Range.getBegin()) == SM.getFileLoc(What.Range.getBegin()) &&
                TextOf(Range) == TextOf(What.Range);
  emit(Severity, What.Check, IsExact ? Range.getBegin() : Files.toWritten(What.Location),
       What.Message, Range, CanFix ? StringRef(What.Replacement) : "");
  for (const Finding::Note &Note : What.Notes)
    emit(Level::Note, "", Files.toWritten(Note.Location), Note.Message);
  if (What.Location.isValid())
    Printed[Files.find(SM.getFileID(SM.getSpellingLoc(What.Location)))]++;
}

void Reporter::emit(Level Severity, StringRef Check, SourceLocation Where, StringRef Message,
                    CharSourceRange Range, StringRef Replacement) {
  DiagnosticsEngine &Engine = Compiler.getDiagnostics();
  std::string Suffix = Check.empty() ? "" : (" [hiplift-" + Check + "]").str();
  // An ID for each check makes it a rule of its own in SARIF.
  unsigned ID = Engine.getDiagnosticIDs()->getCustomDiagID(
      static_cast<DiagnosticIDs::Level>(Severity), "%0" + Suffix);
  SmallVector<CharSourceRange, 1> Ranges(Range.isValid(), Range);
  SmallVector<FixItHint, 1> Fixes;
  if (!Replacement.empty())
    Fixes.push_back(FixItHint::CreateReplacement(Range, Replacement));
  if (!Engine.hasErrorOccurred()) {
    Engine.Report(Where, ID) << Message << ArrayRef(Fixes) << Range;
    return;
  }
  // After a fatal error, or too many, Clang drops all but stored diagnostics. Ours name the cause.
  Engine.Report(StoredDiagnostic(Severity, ID, (Message + Suffix).str(),
                                 FullSourceLoc(Where, Compiler.getSourceManager()), Ranges, Fixes));
}

} // namespace hiplift
