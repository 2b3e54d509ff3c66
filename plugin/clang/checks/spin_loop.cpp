#include "checks/spin_loop.h"

using namespace clang;

namespace hiplift {
namespace {

// A wait is a few lines. Passing over larger loops also keeps nested ones from costing their
// square.
constexpr unsigned MaxSpinLoopSize = 300;

bool isLoop(const Stmt &S) { return isa<WhileStmt, DoStmt, ForStmt>(S); }

// Returns the condition of a loop, or of an `if` that can leave one.
const Expr *findExitCondition(const Stmt &S) {
  if (const auto *While = dyn_cast<WhileStmt>(&S))
    return While->getCond();
  if (const auto *Do = dyn_cast<DoStmt>(&S))
    return Do->getCond();
  if (const auto *For = dyn_cast<ForStmt>(&S))
    return For->getCond();
  const auto *If = dyn_cast<IfStmt>(&S);
  bool Leaves =
      If && anyPart(If, [](const Stmt &Part) { return isa<BreakStmt, ReturnStmt>(Part); });
  return Leaves ? If->getCond() : nullptr;
}

bool mentions(const Stmt *S, const VarDecl *Variable) {
  return anyPart(S, [&](const Stmt &Part) {
    return isa<DeclRefExpr>(Part) && cast<DeclRefExpr>(Part).getDecl() == Variable;
  });
}

// Returns the variable that `S` sets, or null.
const VarDecl *findAssigned(const Stmt &S) {
  if (const auto *Assignment = dyn_cast<BinaryOperator>(&S))
    return Assignment->isAssignmentOp() ? asVariable(Assignment->getLHS()) : nullptr;
  if (const auto *Step = dyn_cast<UnaryOperator>(&S))
    return Step->isIncrementDecrementOp() ? asVariable(Step->getSubExpr()) : nullptr;
  const auto *Group = dyn_cast<DeclStmt>(&S);
  return Group && Group->isSingleDecl() ? dyn_cast<VarDecl>(Group->getSingleDecl()) : nullptr;
}

bool contains(const Stmt *Outer, const Stmt *Inner) {
  return anyPart(Outer, [&](const Stmt &Part) { return &Part == Inner; });
}

// Says whether `Poll` decides when the loop ends, directly or through a variable.
bool endsLoop(const Stmt *Poll, ArrayRef<const Stmt *> Parts) {
  auto AnyExit = [&](llvm::function_ref<bool(const Expr *)> Test) {
    return llvm::any_of(Parts, [&](const Stmt *Part) { return Test(findExitCondition(*Part)); });
  };
  return AnyExit([&](const Expr *Exit) { return contains(Exit, Poll); }) ||
         llvm::any_of(Parts, [&](const Stmt *Part) {
           const VarDecl *Copy = findAssigned(*Part);
           return Copy && contains(Part, Poll) &&
                  AnyExit([&](const Expr *Exit) { return mentions(Exit, Copy); });
         });
}

// A loop that moves on to other elements is a search or a sum.
bool movesPlace(const MemoryAccess &Poll, ArrayRef<const Stmt *> Parts) {
  return llvm::any_of(Parts, [&](const Stmt *Part) {
    const VarDecl *Changed = findAssigned(*Part);
    return Changed && mentions(Poll.Place, Changed);
  });
}

const Expr *findAwaited(const Stmt *Poll, ArrayRef<const Stmt *> Parts) {
  for (const Stmt *Part : Parts)
    if (const auto *Test = dyn_cast<BinaryOperator>(Part);
        Test && Test->isComparisonOp() && contains(Test, Poll))
      return contains(Test->getLHS(), Poll) ? Test->getRHS() : Test->getLHS();
  return nullptr;
}

std::optional<SpinLoop> readLoop(const Stmt &Loop, BarrierFinder &Barriers,
                                 const CheckContext &Context) {
  SmallVector<const Stmt *> Parts;
  bool DoesWork = anyPart(&Loop, [&](const Stmt &Part) {
    Parts.push_back(&Part);
    std::optional<MemoryAccess> Access = asMemoryAccess(Part, Context);
    return Parts.size() > MaxSpinLoopSize || (Access && Access->Writes && !Access->Polls) ||
           Barriers.isBarrier(Part);
  });
  for (const Stmt *Part : DoesWork ? ArrayRef<const Stmt *>() : Parts) {
    std::optional<MemoryAccess> Access = asMemoryAccess(*Part, Context);
    if (Access && Access->Polls && !movesPlace(*Access, Parts) && endsLoop(Part, Parts))
      return SpinLoop{*Access, findAwaited(Part, Parts)};
  }
  return std::nullopt;
}

// Returns the argument that `E` stands for in `Call`, or `E` if it is not a parameter.
const Expr *toArgument(const Expr *E, const VarDecl *Variable, const CallExpr &Call) {
  const auto *Parameter = dyn_cast_or_null<ParmVarDecl>(Variable);
  bool IsPassed = Parameter && Parameter->getFunctionScopeIndex() < Call.getNumArgs();
  return IsPassed ? Call.getArg(Parameter->getFunctionScopeIndex()) : E;
}

std::optional<SpinLoop> readCall(const CallExpr &Call, BarrierFinder &Barriers,
                                 const CheckContext &Context) {
  const FunctionDecl *Callee = Call.getDirectCallee();
  if (!Callee || !Callee->getBody() || isa<CXXOperatorCallExpr>(Call) ||
      !Context.isUserCode(Callee->getLocation()))
    return std::nullopt;
  auto Body = Callee->getBody()->children();
  auto First = llvm::find_if(Body, [](const Stmt *S) { return !isa_and_nonnull<DeclStmt>(S); });
  if (First == Body.end() || !*First || !isLoop(**First))
    return std::nullopt;
  std::optional<SpinLoop> Spin = readLoop(**First, Barriers, Context);
  if (!Spin)
    return std::nullopt;
  const Expr *Place = toArgument(Spin->Poll.Place, Spin->Poll.Base, Call);
  Spin->Poll.Place = stripIndirection(Place);
  Spin->Poll.Base = findMemoryBase(Place);
  if (Spin->Awaited)
    Spin->Awaited = toArgument(Spin->Awaited, asVariable(Spin->Awaited), Call);
  return Spin->Poll.Base ? Spin : std::nullopt;
}

} // namespace

std::optional<SpinLoop> asSpinLoop(const Stmt &S, BarrierFinder &Barriers,
                                   const CheckContext &Context) {
  if (const auto *Call = dyn_cast<CallExpr>(&S))
    return readCall(*Call, Barriers, Context);
  return isLoop(S) ? readLoop(S, Barriers, Context) : std::nullopt;
}

} // namespace hiplift
