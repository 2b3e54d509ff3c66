#include "checks/thread_dependence.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace hiplift {
namespace {

constexpr uint64_t LanesInWarp = 32, LanesInWave = 64;
constexpr unsigned MaxDependenceDepth = 64;

Dependence merge(Dependence A, Dependence B) {
  if (!A.splitsWave() || !B.splitsWave())
    return A.splitsWave() ? A : B;
  Dependence Finer = A.Step <= B.Step ? A : B;
  Finer.UsesRows = A.UsesRows || B.UsesRows;
  return Finer;
}

bool isWaveBoundary(Dependence Value, uint64_t Count) {
  return Value.IsIndex && Value.Step * Count % LanesInWave == 0;
}

Dependence divide(Dependence Value, uint64_t Divisor) {
  if (isWaveBoundary(Value, Divisor))
    return {};
  return {Value.Step * std::min(Divisor, LanesInWave + 1), Value.IsIndex, Value.UsesRows};
}

} // namespace

// The entry made first ends the cycle in `int i = i + 1`, or in a recursive function.
Dependence ThreadDependence::of(const Stmt *S) {
  if (!S || Depth == MaxDependenceDepth)
    return {};
  if (auto [Entry, IsNew] = Known.try_emplace(S); !IsNew)
    return Entry->second;
  llvm::SaveAndRestore Deeper(Depth, Depth + 1);
  Dependence Result = derive(*S);
  return Known[S] = Result;
}

Dependence ThreadDependence::derive(const Stmt &S) {
  // A block's rows are often one warp each.
  if (StringRef Axis = threadIndexAxis(S); !Axis.empty())
    return {Axis == "x" ? 1 : LanesInWarp, true, Axis != "x"};
  if (const auto *Name = dyn_cast<DeclRefExpr>(&S)) {
    const auto *Variable = dyn_cast<VarDecl>(Name->getDecl());
    return Variable && Variable->isLocalVarDecl() ? of(Variable->getInit()) : Dependence();
  }
  if (const auto *Operator = dyn_cast<BinaryOperator>(&S))
    return ofOperator(*Operator);
  if (const auto *Call = dyn_cast<CallExpr>(&S))
    return ofCall(*Call);
  Dependence Result = ofParts(S);
  Result.IsIndex &= !isa<ArraySubscriptExpr>(S);
  return Result;
}

Dependence ThreadDependence::ofParts(const Stmt &S) {
  Dependence Result;
  for (const Stmt *Part : S.children())
    Result = merge(Result, of(Part));
  return Result;
}

Dependence ThreadDependence::ofOperator(const BinaryOperator &Operator) {
  Dependence Left = of(Operator.getLHS());
  if (!Left.splitsWave())
    return of(Operator.getRHS());
  std::optional<int64_t> Right = constantOf(Operator.getRHS(), Context.AST);
  if (const VarDecl *Name = asVariable(Operator.getRHS()); Name && Name->getName() == "warpSize")
    Right = Context.Options.native_warps ? LanesInWave : LanesInWarp;
  if (!Right || *Right < 0)
    return ofParts(Operator);
  const auto Count = static_cast<uint64_t>(*Right);
  switch (Operator.getOpcode()) {
  case BO_Div:
    return divide(Left, Count);
  case BO_Shr:
    return divide(Left, uint64_t{1} << std::min(Count, LanesInWarp));
  case BO_Rem:
    return {Left.Step, isWaveBoundary(Left, Count), Left.UsesRows};
  case BO_And:
    return isWaveBoundary(Left, Count)
               ? Dependence()
               : Dependence{Left.Step, isWaveBoundary(Left, Count + 1), Left.UsesRows};
  case BO_LT:
  case BO_GE:
    return isWaveBoundary(Left, Count) ? Dependence() : Left;
  case BO_LE:
  case BO_GT:
    return isWaveBoundary(Left, Count + 1) ? Dependence() : Left;
  default:
    return Left;
  }
}

Dependence ThreadDependence::ofCall(const CallExpr &Call) {
  StringRef Name = libraryCallee(Call, Context);
  if (Name.starts_with("__syncthreads"))
    return {};
  if (Name == "meta_group_rank")
    return {LanesInWarp, true};
  if (Name == "thread_rank") {
    const auto *Method = dyn_cast<CXXMethodDecl>(Call.getDirectCallee());
    StringRef Group = Method ? Method->getParent()->getName() : "";
    return {1, Group == "thread_block" || Group == "grid_group"};
  }
  // A helper such as `warp_id()` is what its last statement returns.
  const FunctionDecl *Callee = Name.empty() ? Call.getDirectCallee() : nullptr;
  const auto *Body = dyn_cast_or_null<CompoundStmt>(Callee ? Callee->getBody() : nullptr);
  const Stmt *Last = Body && !Body->body_empty() ? Body->body_back() : nullptr;
  return merge(ofParts(Call), isa_and_nonnull<ReturnStmt>(Last) ? of(Last) : Dependence());
}

} // namespace hiplift
