#include "branches.h"

#include "host_condition.h"

#include "clang/Lex/DependencyDirectivesScanner.h"

using namespace clang;

namespace hiplift {
namespace {

bool holds(const std::map<SourceLocation, SourceLocation> &Ranges, SourceLocation Location) {
  auto After = Ranges.upper_bound(Location);
  return After != Ranges.begin() && Location < std::prev(After)->second;
}

} // namespace

void forEachDirective(StringRef Text, llvm::function_ref<void(StringRef, StringRef)> Visit) {
  namespace scan = dependency_directives_scan;
  std::string Terminated = Text.str();
  SmallVector<scan::Token> Tokens;
  SmallVector<scan::Directive> Directives;
  if (scanSourceForDependencyDirectives(Terminated, Tokens, Directives))
    return;
  for (const scan::Directive &Directive : Directives) {
    auto Word = [&](size_t I) {
      return Text.substr(Directive.Tokens[I].Offset, Directive.Tokens[I].Length);
    };
    if ((Directive.Kind == scan::pp_include || Directive.Kind == scan::pp_define) &&
        Directive.Tokens.size() > 2)
      Visit(Word(1), Word(2));
  }
}

bool Branches::isSkipped(Location InFile) const { return holds(Skipped, InFile); }

bool Branches::isDeviceOnly(Location At) const {
  const SourceManager &SM = PP.getSourceManager();
  if (DeviceOnly.empty() || At.isInvalid())
    return false;
  for (; At.isMacroID(); At = SM.getImmediateExpansionRange(At).getBegin())
    if (isDeviceOnly(SM.getSpellingLoc(At)))
      return true;
  return holds(DeviceOnly, At) || isDeviceOnly(SM.getIncludeLoc(SM.getFileID(At)));
}

bool Branches::isInDeviceOnlyBranch() const {
  return llvm::any_of(Open, [](const Conditional &C) { return C.DeviceOnlySince.isValid(); });
}

void Branches::open(Location Directive, bool Value) {
  Open.emplace_back();
  beginBranch(Directive, /*IsElse=*/false, Value);
}

void Branches::beginBranch(Location Directive, bool IsElse, bool Value) {
  if (Open.empty() || !Files.isProject(Directive))
    return;
  endBranch(Directive);
  Conditional &Current = Open.back();
  if (!IsElse) {
    HostCondition Condition(PP, Directive, DeviceMacros);
    Current.DependsOnPass |= Condition.dependsOnPass();
    if (Current.DependsOnPass)
      Value = Condition.evaluate(/*Otherwise=*/Value && !Condition.dependsOnPass());
  }
  if (Current.DependsOnPass && (Current.HostHasChosen || !Value) && !isInDeviceOnlyBranch())
    Current.DeviceOnlySince = Directive;
  Current.HostHasChosen |= Value;
  LastDependsOnPass = Current.DependsOnPass;
}

void Branches::endBranch(Location Directive) {
  if (Location Since = std::exchange(Open.back().DeviceOnlySince, {}); Since.isValid())
    DeviceOnly[Since] = Directive;
}

void Branches::If(Location At, SourceRange, ConditionValueKind Value) {
  open(At, Value == CVK_True);
}

void Branches::Ifdef(Location At, const Token &, const MacroDefinition &Macro) {
  open(At, static_cast<bool>(Macro));
}

void Branches::Ifndef(Location At, const Token &, const MacroDefinition &Macro) {
  open(At, !Macro);
}

void Branches::Elif(Location At, SourceRange, ConditionValueKind Value, Location) {
  beginBranch(At, /*IsElse=*/false, Value == CVK_True);
}

void Branches::Else(Location At, Location) { beginBranch(At, /*IsElse=*/true, true); }

void Branches::Endif(Location At, Location) {
  // The plugin may have started inside a conditional.
  if (Open.empty())
    return;
  endBranch(At);
  LastDependsOnPass = Open.back().DependsOnPass;
  Open.pop_back();
}

void Branches::MacroDefined(const Token &Name, const MacroDirective *) {
  if (isInDeviceOnlyBranch())
    DeviceMacros.insert(Name.getIdentifierInfo()->getName());
}

// This comes after the callback for the directive that ends the range.
void Branches::SourceRangeSkipped(SourceRange Range, Location) {
  if (!Files.isProject(Range.getBegin()))
    return;
  const SourceManager &SM = PP.getSourceManager();
  StringRef Text = Lexer::getSourceText(CharSourceRange::getCharRange(Range), SM, PP.getLangOpts());
  // The range starts with a directive, which was read.
  size_t FirstLine = std::min(Text.find('\n'), Text.size());
  Skipped[Range.getBegin().getLocWithOffset(static_cast<int>(FirstLine))] = Range.getEnd();
  if (!LastDependsOnPass || PP.getLangOpts().CUDAIsDevice)
    return;
  forEachDirective(Text, [&](StringRef Directive, StringRef Operand) {
    if (Directive == "define")
      DeviceMacros.insert(Operand);
    else
      DeviceIncludes.push_back({SM.getFilename(Range.getBegin()), Operand.str()});
  });
}

} // namespace hiplift
