// A barrier at which one warp of a wave would have to wait while the other runs on.
#include "checks/wave_outline.h"

using namespace clang;

namespace hiplift {
namespace {

class DivergentBarrier final : public Check {
public:
  using Check::Check;

private:
  // What the sides of one branch do, in source order.
  using BranchSteps = std::vector<WaveStep>;

  void visitDecl(const Decl &D) override {
    const FunctionDecl *Function = asDeviceDefinition(&D);
    if (!Function || !Barriers.hasBarrier(*Function))
      return;
    WaveOutline Outline(*Function, Threads);
    llvm::MapVector<const Expr *, BranchSteps> Branches;
    for (WaveStep Step : Outline.steps())
      if (Step.Side && (Barriers.isBarrier(*Step.Code) || asMemoryAccess(*Step.Code, Context)))
        for (const BranchSide *Side = Step.Side; Side; Side = Side->Outer)
          Branches[Side->Condition].push_back({Step.Code, Side});
    for (const auto &[Condition, Steps] : Branches)
      checkBranch(Steps);
  }

  void checkBranch(ArrayRef<WaveStep> Steps) {
    auto IsBarrier = [&](WaveStep Step) { return Barriers.isBarrier(*Step.Code); };
    const WaveStep *Barrier = llvm::find_if(Steps, IsBarrier);
    if (Barrier == Steps.end())
      return;
    const BranchSide &Side = *Barrier->Side;
    for (WaveStep Step : Steps)
      if (isOpposite(Step.Side, Side) && IsBarrier(Step))
        return report(*Barrier, Step, "the other threads wait at this barrier");
    for (WaveStep Step : Steps)
      if (isOpposite(Step.Side, Side) && isReadLater(*Step.Code, {Barrier + 1, Steps.end()}, Side))
        return report(*Barrier, Step, "this store may run only after the barrier");
  }

  // A thread that reads the element that it would have written needs no barrier for that, nor do
  // updates of a global sum.
  bool isReadLater(const Stmt &S, ArrayRef<WaveStep> Later, const BranchSide &Side) {
    std::optional<MemoryAccess> Store = asMemoryAccess(S, Context);
    return Store && Store->Writes && llvm::any_of(Later, [&](WaveStep Step) {
             std::optional<MemoryAccess> Load = asMemoryAccess(*Step.Code, Context);
             return Load && Load->Reads && (!Load->Writes || Load->isShared()) &&
                    Load->Base == Store->Base && isOnSide(Step.Side, Side) &&
                    !isOwnElement(*Store, *Load, Side);
           });
  }

  // `tile[lane]` is one element for both warps, and so is `tile[threadIdx.x]` for two rows.
  bool isOwnElement(const MemoryAccess &Store, const MemoryAccess &Load, const BranchSide &Side) {
    auto IsIndexed = [&](const Stmt &Part) {
      const auto *Element = dyn_cast<ArraySubscriptExpr>(&Part);
      return Element && Threads.of(Element->getIdx()).isThreadIndex();
    };
    Dependence Place = Threads.of(Store.Place);
    return areAlike(Store.Place, Load.Place, Context.AST) &&
           (Place.isThreadIndex() || anyPart(Store.Place, IsIndexed)) &&
           (Place.UsesRows || !Threads.of(Side.Condition).UsesRows);
  }

  void report(WaveStep Barrier, WaveStep Other, StringRef Note) {
    Context
        .report("divergent-barrier", Barrier.Code->getBeginLoc(),
                "this barrier needs the two warps of a 64-lane wave to advance on their own, "
                "which they cannot; move it to where all threads reach it")
        .highlight(Barrier.Code->getSourceRange())
        .note(Barrier.Side->Condition->getExprLoc(), "threads of one wave part here")
        .note(Other.Code->getBeginLoc(), Note);
  }

  ThreadDependence Threads{Context};
  BarrierFinder Barriers{Context};
};

} // namespace

DEFINE_CHECK(DivergentBarrier)

} // namespace hiplift
