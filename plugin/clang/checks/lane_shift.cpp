// A mask that one lane shifts by 32. C++ leaves that undefined; NVIDIA GPUs give 0, and AMD GPUs
// shift by nothing.
#include "checks/thread_dependence.h"

using namespace clang;

namespace hiplift {
namespace {

constexpr int64_t MaskBits = 32;

class LaneShift final : public Check {
public:
  using Check::Check;

private:
  void visitStmt(const Stmt &S) override {
    const auto *Shift = dyn_cast<BinaryOperator>(&S);
    if (!Shift || !Shift->isShiftOp() || Shift->isInstantiationDependent() || !Context.function() ||
        !Shift->getType()->isIntegerType() ||
        Context.AST.getIntWidth(Shift->getType()) != MaskBits ||
        !constantOf(Shift->getLHS(), Context.AST))
      return;
    const Expr *Lane = findOverflowingLane(Shift->getRHS());
    if (Lane && !isGuarded(*Shift, asVariable(Lane)))
      Context
          .report("lane-shift", Shift->getOperatorLoc(),
                  "one lane shifts by 32 here, which gives 0 on NVIDIA GPUs and the unshifted "
                  "value on AMD GPUs; shift a 64-bit value")
          .highlight(Shift->getSourceRange());
  }

  // Returns the `lane` of `32 - lane` or `lane + 1`.
  const Expr *findOverflowingLane(const Expr *Amount) {
    const auto *Sum = dyn_cast<BinaryOperator>(Amount->IgnoreParenImpCasts());
    const Expr *Lane = nullptr;
    if (Sum && Sum->getOpcode() == BO_Sub && constantOf(Sum->getLHS(), Context.AST) == MaskBits)
      Lane = Sum->getRHS();
    else if (Sum && Sum->getOpcode() == BO_Add && constantOf(Sum->getRHS(), Context.AST) == 1)
      Lane = Sum->getLHS();
    return Lane && isLaneNumber(Lane) ? Lane : nullptr;
  }

  bool isLaneNumber(const Expr *E) {
    if (const VarDecl *Variable = asVariable(E); Variable && Variable->getInit())
      E = Variable->getInit();
    const auto *Cut = dyn_cast<BinaryOperator>(E->IgnoreParenCasts());
    if (!Cut || !Threads.of(Cut->getLHS()).isThreadIndex())
      return false;
    std::optional<int64_t> Operand = constantOf(Cut->getRHS(), Context.AST);
    return (Cut->getOpcode() == BO_Rem && Operand == MaskBits) ||
           (Cut->getOpcode() == BO_And && Operand == MaskBits - 1);
  }

  // Says whether a test of the lane decides if the shift is made.
  bool isGuarded(const Stmt &Shift, const VarDecl *Lane) const {
    auto IsLane = [&](const Stmt &S) { return isa<Expr>(S) && asVariable(cast<Expr>(&S)) == Lane; };
    return Lane && anyPart(Context.function()->getBody(), [&](const Stmt &S) {
             const Expr *Test = nullptr;
             if (const auto *If = dyn_cast<IfStmt>(&S))
               Test = If->getCond();
             else if (const auto *Choice = dyn_cast<ConditionalOperator>(&S))
               Test = Choice->getCond();
             auto IsShift = [&](const Stmt &Part) { return &Part == &Shift; };
             return Test && anyPart(Test, IsLane) && !anyPart(Test, IsShift) &&
                    anyPart(&S, IsShift);
           });
  }

  ThreadDependence Threads{Context};
};

} // namespace

DEFINE_CHECK(LaneShift)

} // namespace hiplift
