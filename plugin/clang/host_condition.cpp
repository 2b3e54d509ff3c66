#include "host_condition.h"

#include "clang/Basic/OperatorPrecedence.h"

using namespace clang;

namespace hiplift {
namespace {

// These bound the work and the recursion on macros that name themselves or multiply.
constexpr unsigned MaxMacroDepth = 8;
constexpr size_t MaxTerms = 512;

std::vector<Token> lexDirective(const Preprocessor &PP, SourceLocation Start) {
  const SourceManager &SM = PP.getSourceManager();
  auto [ID, Offset] = SM.getDecomposedLoc(Start);
  StringRef Text = SM.getBufferData(ID);
  Lexer Reader(SM.getLocForStartOfFile(ID), PP.getLangOpts(), Text.begin(), Text.begin() + Offset,
               Text.end());
  std::vector<Token> Tokens;
  for (Token Next;; Tokens.push_back(Next)) {
    Reader.LexFromRawLexer(Next);
    if (Next.is(tok::eof) || (Next.isAtStartOfLine() && !Tokens.empty()))
      return Tokens;
  }
}

std::optional<int64_t> applyOperator(tok::TokenKind Operator, int64_t Left, int64_t Right) {
  switch (Operator) {
  case tok::pipepipe:
    return Left || Right;
  case tok::ampamp:
    return Left && Right;
  case tok::equalequal:
    return Left == Right;
  case tok::exclaimequal:
    return Left != Right;
  case tok::less:
    return Left < Right;
  case tok::lessequal:
    return Left <= Right;
  case tok::greater:
    return Left > Right;
  case tok::greaterequal:
    return Left >= Right;
  default:
    return std::nullopt;
  }
}

} // namespace

HostCondition::HostCondition(Preprocessor &PP, SourceLocation Directive,
                             const llvm::StringSet<> &DeviceMacros)
    : PP(PP), DeviceMacros(DeviceMacros) {
  std::vector<Token> Tokens = lexDirective(PP, Directive);
  if (Tokens.empty() || Tokens.front().isNot(tok::raw_identifier))
    return;
  StringRef Name = Tokens.front().getRawIdentifier();
  if (Name.ends_with("ndef"))
    Terms.push_back({tok::exclaim, 0});
  addTerms(llvm::ArrayRef(Tokens).drop_front(), Name.ends_with("def"), 0);
}

bool HostCondition::isDeviceMacro(StringRef Name) {
  static constexpr llvm::StringLiteral Beginnings[] = {
      "__CUDA_ARCH_FEAT_", "__HIP_ARCH_", "__gfx", "__GFX", "__AMDGCN", "__AMDGPU", "__NVPTX"};
  bool Result = Name == "__CUDA_ARCH__" || Name == "HIPLIFT_CUDA_ARCH" ||
                Name == "__HIP_DEVICE_COMPILE__" || DeviceMacros.contains(Name) ||
                llvm::any_of(Beginnings, [&](StringRef Start) { return Name.starts_with(Start); });
  DependsOnPass |= Result;
  return Result;
}

void HostCondition::addTerms(ArrayRef<Token> Tokens, bool TestsDefinition, unsigned Depth) {
  for (const Token &Tok : Tokens) {
    if (Depth > MaxMacroDepth || Terms.size() > MaxTerms) {
      IsUnderstood = false;
      return;
    }
    std::string Text = PP.getSpelling(Tok);
    int64_t Value = 0;
    if (Tok.is(tok::numeric_constant)) {
      IsUnderstood &= !StringRef(Text).rtrim("uUlL").getAsInteger(0, Value);
    } else if (Tok.isNot(tok::raw_identifier) && !Tok.getIdentifierInfo()) {
      Terms.push_back({Tok.getKind(), 0});
      continue;
    } else if (Text == "defined") {
      TestsDefinition = true;
      continue;
    } else if (!isDeviceMacro(Text)) {
      const MacroInfo *Macro = PP.getMacroInfo(PP.getIdentifierInfo(Text));
      if (Macro && !TestsDefinition && Macro->getNumTokens()) {
        addTerms(Macro->tokens(), false, Depth + 1);
        continue;
      }
      Value = Macro || Text == "true";
    }
    TestsDefinition = false;
    Terms.push_back({tok::numeric_constant, Value});
  }
}

bool HostCondition::accept(tok::TokenKind Kind) {
  bool Matches = Next < Terms.size() && Terms[Next].Kind == Kind;
  Next += Matches;
  return Matches;
}

int64_t HostCondition::readOperand() {
  if (accept(tok::exclaim))
    return !readOperand();
  if (accept(tok::numeric_constant))
    return Terms[Next - 1].Value;
  int64_t Value = accept(tok::l_paren) ? readExpression(prec::LogicalOr) : 0;
  IsUnderstood &= accept(tok::r_paren);
  return Value;
}

int64_t HostCondition::readExpression(int LeastRank) {
  int64_t Left = readOperand();
  while (Next < Terms.size()) {
    tok::TokenKind Operator = Terms[Next].Kind;
    int Rank = getBinOpPrecedence(Operator, true, true);
    if (Rank < LeastRank)
      break;
    Next++;
    std::optional<int64_t> Result = applyOperator(Operator, Left, readExpression(Rank + 1));
    IsUnderstood &= Result.has_value();
    Left = Result.value_or(0);
  }
  return Left;
}

bool HostCondition::evaluate(bool Otherwise) {
  Next = 0;
  bool Value = readExpression(prec::LogicalOr) != 0;
  return IsUnderstood && Next == Terms.size() ? Value : Otherwise;
}

} // namespace hiplift
