#include "checks/wave_outline.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace hiplift {
namespace {

constexpr unsigned MaxSideDepth = 32, MaxBarrierCallDepth = 16;

const BranchSide *findSideOf(const BranchSide *Inner, const Expr *Condition) {
  while (Inner && Inner->Condition != Condition)
    Inner = Inner->Outer;
  return Inner;
}

bool endsInReturn(const Stmt *S) {
  while (const auto *Block = dyn_cast_or_null<CompoundStmt>(S))
    S = Block->body_empty() ? nullptr : Block->body_back();
  return isa_and_nonnull<ReturnStmt>(S);
}

bool isWholeBlockGroup(const Expr *Group) {
  const CXXRecordDecl *Type = Group->IgnoreParenImpCasts()->getType()->getAsCXXRecordDecl();
  return Type && (Type->getName() == "thread_block" || Type->getName() == "grid_group");
}

// `group.sync()` is a static function's call under CUDA, so the object is found in the callee.
bool synchronizesBlock(const CallExpr &Call) {
  if (const auto *Member = dyn_cast<MemberExpr>(Call.getCallee()->IgnoreParenImpCasts()))
    return isWholeBlockGroup(Member->getBase());
  return Call.getNumArgs() == 1 && isWholeBlockGroup(Call.getArg(0));
}

} // namespace

bool isOnSide(const BranchSide *Inner, const BranchSide &Side) {
  const BranchSide *Found = findSideOf(Inner, Side.Condition);
  return Found && Found->Number == Side.Number;
}

bool isOpposite(const BranchSide *Inner, const BranchSide &Side) {
  const BranchSide *Found = findSideOf(Inner, Side.Condition);
  return Found && Found->Number != Side.Number;
}

WaveOutline::WaveOutline(const FunctionDecl &Function, ThreadDependence &Threads)
    : Threads(Threads) {
  for (SmallVector<WaveStep> Pending = {{Function.getBody(), nullptr}}; !Pending.empty();) {
    WaveStep Step = Pending.pop_back_val();
    if (!Step.Code || isa<LambdaExpr>(Step.Code))
      continue;
    Steps.push_back(Step);
    SmallVector<WaveStep> Inner;
    addChildren(Step, Inner);
    llvm::append_range(Pending, llvm::reverse(Inner));
  }
}

const BranchSide *WaveOutline::enter(const BranchSide *Outer, const Expr *Condition,
                                     unsigned Number) {
  unsigned Depth = Outer ? Outer->Depth + 1 : 0;
  if (Depth == MaxSideDepth || !Threads.of(Condition).splitsWave())
    return Outer;
  return &Sides.emplace_back(BranchSide{Outer, Condition, Number, Depth});
}

void WaveOutline::addBlock(const CompoundStmt &Block, const BranchSide *Side, Children &Out) {
  for (const Stmt *Part : Block.body()) {
    Out.push_back({Part, Side});
    const auto *If = dyn_cast<IfStmt>(Part);
    if (If && endsInReturn(If->getThen()) != endsInReturn(If->getElse()))
      Side = enter(Side, If->getCond(), endsInReturn(If->getThen()));
  }
}

void WaveOutline::addChildren(WaveStep Step, Children &Out) {
  const auto *If = dyn_cast<IfStmt>(Step.Code);
  const auto *Switch = dyn_cast<SwitchStmt>(Step.Code);
  if (const auto *Block = dyn_cast<CompoundStmt>(Step.Code)) {
    addBlock(*Block, Step.Side, Out);
  } else if (Switch && isa_and_nonnull<CompoundStmt>(Switch->getBody())) {
    unsigned Number = 0;
    for (const Stmt *Part : Switch->getBody()->children())
      Out.push_back({Part, enter(Step.Side, Switch->getCond(), Number += isa<SwitchCase>(Part))});
  } else {
    for (const Stmt *Part : Step.Code->children()) {
      bool IsArm = If && Part && (Part == If->getThen() || Part == If->getElse());
      Out.push_back(
          {Part, IsArm ? enter(Step.Side, If->getCond(), Part == If->getElse()) : Step.Side});
    }
  }
}

bool BarrierFinder::isBarrier(const Stmt &S) {
  if (const auto *Assembly = dyn_cast<GCCAsmStmt>(&S)) {
    std::string Text = Assembly->generateAsmString(Context.AST);
    return StringRef(Text).contains("bar.sync 0") || StringRef(Text).contains("barrier.sync 0");
  }
  const auto *Call = dyn_cast<CallExpr>(&S);
  if (!Call || !Call->getDirectCallee())
    return false;
  StringRef Name = libraryCallee(S, Context);
  if (Name.empty())
    return hasBarrier(*Call->getDirectCallee());
  return Name.starts_with("__syncthreads") || Name == "bar_sync" ||
         (Name == "sync" && synchronizesBlock(*Call));
}

bool BarrierFinder::hasBarrier(const FunctionDecl &Function) {
  const Stmt *Body = Function.getBody();
  if (!Body || Depth == MaxBarrierCallDepth)
    return false;
  if (auto [Entry, IsNew] = Known.try_emplace(Body); !IsNew)
    return Entry->second;
  llvm::SaveAndRestore Deeper(Depth, Depth + 1);
  bool Found = anyPart(Body, [&](const Stmt &Part) { return isBarrier(Part); });
  return Known[Body] = Found;
}

} // namespace hiplift
