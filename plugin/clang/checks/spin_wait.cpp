// A loop that waits for a thread of its own wave, which cannot run until the loop has ended.
#include "checks/spin_loop.h"

using namespace clang;

namespace hiplift {
namespace {

class SpinWait final : public Check {
public:
  using Check::Check;

private:
  void visitDecl(const Decl &D) override {
    const FunctionDecl *Function = asDeviceDefinition(&D);
    auto IsSpin = [&](const Stmt &S) { return asSpinLoop(S, Barriers, Context).has_value(); };
    if (!Function || !anyPart(Function->getBody(), IsSpin))
      return;
    WaveOutline Outline(*Function, Threads);
    for (const WaveStep &Step : Outline.steps())
      if (std::optional<SpinLoop> Spin = asSpinLoop(*Step.Code, Barriers, Context)) {
        if (Spin->Poll.Locks)
          checkLock(Step, *Spin, *Function);
        else
          checkWait(Step, *Spin, Outline.steps());
      }
  }

  // Only a kernel shows who takes the lock; one that ignores threadIdx has one thread a block.
  void checkLock(WaveStep Loop, const SpinLoop &Spin, const FunctionDecl &Function) {
    for (const BranchSide *Side = Loop.Side; Side; Side = Side->Outer)
      if (selectsOneThread(Side->Condition, Side->Number == 0))
        return;
    bool HasThreads =
        anyPart(Function.getBody(), [](const Stmt &S) { return !threadIndexAxis(S).empty(); });
    if (Loop.Side || (Function.hasAttr<CUDAGlobalAttr>() && HasThreads))
      report(Loop, "several threads of one wave may wait here for lock '" +
                       Spin.Poll.Base->getName() +
                       "', and then the one that holds it cannot go on; release the lock inside "
                       "the loop that takes it");
  }

  bool selectsOneThread(const Expr *Condition, bool Holds, unsigned Depth = 0) {
    constexpr unsigned MaxDepth = 16;
    Condition = Condition->IgnoreParenImpCasts();
    const VarDecl *Flag = asVariable(Condition);
    if (Depth++ == MaxDepth)
      return true;
    if (Flag && Flag->getType()->isBooleanType() && Flag->getInit())
      return selectsOneThread(Flag->getInit(), Holds, Depth);
    if (const auto *Not = dyn_cast<UnaryOperator>(Condition); Not && Not->getOpcode() == UO_LNot)
      return selectsOneThread(Not->getSubExpr(), !Holds, Depth);
    const auto *Test = dyn_cast<BinaryOperator>(Condition);
    if (Test && Test->getOpcode() == (Holds ? BO_LAnd : BO_LOr))
      return selectsOneThread(Test->getLHS(), Holds, Depth) ||
             selectsOneThread(Test->getRHS(), Holds, Depth);
    if (Test && Test->isComparisonOp() && Test->getOpcode() != (Holds ? BO_EQ : BO_NE))
      return constantOf(Test->getRHS(), Context.AST) == (Holds ? 1 : 0) &&
             Threads.of(Test).isThreadIndex();
    return (!Holds || (Test && Test->isComparisonOp())) && Threads.of(Condition).isThreadIndex();
  }

  void checkWait(const WaveStep &Loop, const SpinLoop &Spin, ArrayRef<WaveStep> Steps) {
    bool TakesTurns = Threads.of(Spin.Awaited).splitsWave();
    if (!Loop.Side && !TakesTurns)
      return;
    const WaveStep *Writer = findWriter(Loop, Spin, Steps, TakesTurns);
    if (Writer)
      report(Loop, "this loop waits for '" + Spin.Poll.Base->getName() +
                       "', but the other warp of a 64-lane wave cannot run to set it; use a "
                       "barrier, or divide the work at multiples of 64 threads")
          .note(Writer->Code->getBeginLoc(), "it is set here");
  }

  // Looks for a write on the other side of a branch, or one that follows before any barrier.
  const WaveStep *findWriter(const WaveStep &Loop, const SpinLoop &Spin, ArrayRef<WaveStep> Steps,
                             bool TakesTurns) {
    bool Follows = false;
    for (const WaveStep &Step : Steps) {
      Follows = &Step == &Loop || (Follows && !Barriers.isBarrier(*Step.Code));
      if (!setsAwaited(*Step.Code, Spin.Poll))
        continue;
      if (areOpposite(Loop, Step) || (Follows && (TakesTurns || !haveSameThreads(Loop, Step))))
        return &Step;
    }
    return nullptr;
  }

  // Other elements in global memory are, as a rule, other blocks' flags.
  bool setsAwaited(const Stmt &S, const MemoryAccess &Poll) {
    std::optional<MemoryAccess> Access = asMemoryAccess(S, Context);
    return Access && Access->Writes && Access->Base == Poll.Base &&
           (Poll.isShared() || areAlike(Access->Place, Poll.Place, Context.AST));
  }

  static bool areOpposite(WaveStep Loop, WaveStep Write) {
    for (const BranchSide *Side = Loop.Side; Side; Side = Side->Outer)
      if (isOpposite(Write.Side, *Side))
        return true;
    return false;
  }

  // Says whether the write is under the loop's own condition, or one written like it.
  bool haveSameThreads(WaveStep Loop, WaveStep Write) {
    for (const BranchSide *Side = Write.Side; Side; Side = Side->Outer)
      if (Side->Number == Loop.Side->Number &&
          areAlike(Side->Condition, Loop.Side->Condition, Context.AST))
        return true;
    return false;
  }

  Finding &report(WaveStep Loop, const Twine &Message) {
    return Context.report("spin-wait", Loop.Code->getBeginLoc(), Message);
  }

  ThreadDependence Threads{Context};
  BarrierFinder Barriers{Context};
};

} // namespace

DEFINE_CHECK(SpinWait)

} // namespace hiplift
