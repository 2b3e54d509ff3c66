// A constant that stands for the number of lanes in a warp, and may be wrong: 32 with warp=native,
// and otherwise the 64 of a branch written for HIP.
#include "checks/thread_dependence.h"

using namespace clang;

namespace hiplift {
namespace {

constexpr int64_t CudaWarpSize = 32, CudaWarpShift = 5, WideWaveSize = 64;

// WARP_SIZE, kWarpSize and threads_per_warp, but not WARPS_PER_BLOCK.
bool namesWarpSize(StringRef Name) {
  std::string Letters = Name.lower();
  llvm::erase(Letters, '_');
  StringRef Plain = Letters;
  return Plain == "warp" || Plain.contains("warpsize") || Plain.contains("warpthreads") ||
         Plain.ends_with("threadsperwarp") || Plain.ends_with("lanesperwarp");
}

class WarpSize final : public Check {
public:
  using Check::Check;

private:
  void visitDecl(const Decl &D) override {
    const auto *Variable = dyn_cast<VarDecl>(&D);
    const Expr *Value = Variable ? Variable->getInit() : nullptr;
    if (Value && isSuspect(Value) && namesWarpSize(Variable->getName()))
      suspect(*Value);
  }

  void visitStmt(const Stmt &S) override {
    if (const auto *Number = dyn_cast<IntegerLiteral>(&S))
      checkMacro(*Number);
    else if (!Context.Options.native_warps)
      UsesCudaWarps |= usesCudaWarp(S);
    else if (const auto *Operator = dyn_cast<BinaryOperator>(&S))
      checkLaneArithmetic(*Operator);
    else if (const auto *Loop = dyn_cast<ForStmt>(&S))
      checkShuffleLoop(*Loop);
  }

  // Code that is written for HIP throughout is right to say 64.
  void finish() override {
    if (WideSize && UsesCudaWarps)
      Context
          .report("warp-size", WideSize->getExprLoc(),
                  "this warp size is 64, but translated shuffles and votes have CUDA's 32 lanes; "
                  "make it 32, or pass 'warp=native'")
          .highlight(WideSize->getSourceRange());
  }

  bool usesCudaWarp(const Stmt &S) const {
    StringRef Name = libraryCallee(S, Context);
    return Name.starts_with("hiplift_shfl") || Name.starts_with("hiplift_ballot");
  }

  bool isSuspect(const Expr *E) const {
    if (Context.Options.native_warps)
      return isLiteral(E, CudaWarpSize);
    const auto *Number = dyn_cast<IntegerLiteral>(E->IgnoreParenImpCasts());
    return Number && Number->getValue() == WideWaveSize;
  }

  void suspect(const Expr &Number) {
    if (Context.Options.native_warps)
      report(Number);
    else if (!WideSize)
      WideSize = &Number;
  }

  void checkMacro(const IntegerLiteral &Number) {
    const SourceManager &SM = Context.AST.getSourceManager();
    SourceLocation At = Number.getLocation();
    if (!At.isMacroID() || !isSuspect(&Number))
      return;
    // The number may have passed through other macros as their argument.
    while (SM.isMacroArgExpansion(At) && SM.getImmediateSpellingLoc(At).isMacroID())
      At = SM.getImmediateSpellingLoc(At);
    if (namesWarpSize(Lexer::getImmediateMacroName(At, SM, Context.AST.getLangOpts())))
      suspect(Number);
  }

  // Bit sets divide by 32 too, so this wants a sign that warps are meant.
  void checkLaneArithmetic(const BinaryOperator &Operator) {
    BinaryOperatorKind Kind = Operator.getOpcode();
    const Expr *Number = Operator.getRHS();
    bool Divides = ((Kind == BO_Div || Kind == BO_Rem) && isLiteral(Number, CudaWarpSize)) ||
                   (Kind == BO_And && isLiteral(Number, CudaWarpSize - 1)) ||
                   (Kind == BO_Shr && isLiteral(Number, CudaWarpShift));
    if (Divides && Threads.of(Operator.getLHS()).isThreadIndex() && Context.function() &&
        anyPart(Context.function()->getBody(), [&](const Stmt &S) { return usesWholeWarp(S); }))
      report(*Number);
  }

  // `for (int offset = 16; ...)` and `for (...; offset < 32; ...)` around a shuffle.
  void checkShuffleLoop(const ForStmt &Loop) {
    const auto *Start = dyn_cast_or_null<DeclStmt>(Loop.getInit());
    const auto *Offset = Start ? dyn_cast<VarDecl>(*Start->decl_begin()) : nullptr;
    const auto *Test = dyn_cast_or_null<BinaryOperator>(Loop.getCond());
    if (!Offset || !Offset->getInit())
      return;
    const Expr *Number = !Test || isLiteral(Offset->getInit(), CudaWarpSize / 2) ? Offset->getInit()
                                                                                 : Test->getRHS();
    auto ShufflesByOffset = [&](const Stmt &S) {
      return libraryCallee(S, Context).starts_with("__shfl") && usesWholeWarp(S) &&
             llvm::any_of(cast<CallExpr>(S).arguments(),
                          [&](const Expr *Argument) { return asVariable(Argument) == Offset; });
    };
    if ((isLiteral(Number, CudaWarpSize / 2) || isLiteral(Number, CudaWarpSize)) &&
        anyPart(Loop.getBody(), ShufflesByOffset))
      report(*Number);
  }

  // A shuffle that is given its width works on groups of that size on any GPU.
  bool usesWholeWarp(const Stmt &S) const {
    StringRef Name = libraryCallee(S, Context);
    if (Name.starts_with("__shfl"))
      return llvm::any_of(cast<CallExpr>(S).arguments(), llvm::IsaPred<CXXDefaultArgExpr>);
    return Name != "__syncwarp" && (takesLaneMask(Name) || Name.starts_with("__ballot"));
  }

  bool isLiteral(const Expr *E, int64_t Value) const {
    const auto *Number = dyn_cast<IntegerLiteral>(E->IgnoreParenImpCasts());
    return Number && Number->getValue() == static_cast<uint64_t>(Value) &&
           !mayDependOnPlatform(*Number, Context);
  }

  // A macro's number is reported once, at its first use.
  void report(const Expr &E) {
    const Expr *Number = E.IgnoreParenImpCasts();
    SourceLocation Spelling = Context.AST.getSourceManager().getSpellingLoc(Number->getExprLoc());
    if (Context.isUserCode(Spelling) && Reported.insert(Spelling).second)
      Context
          .report("warp-size", Number->getExprLoc(),
                  "this number assumes 32 lanes, but with 'warp=native' a wave may have 64; derive "
                  "it from 'warpSize'")
          .highlight(Number->getSourceRange());
  }

  ThreadDependence Threads{Context};
  llvm::DenseSet<SourceLocation> Reported;
  const Expr *WideSize = nullptr;
  bool UsesCudaWarps = false;
};

} // namespace

DEFINE_CHECK(WarpSize)

} // namespace hiplift
