#include "checks/memory_access.h"

using namespace clang;

namespace hiplift {
namespace {

// Returns the operand of `E` that carries its address, or null.
const Expr *findAddressPart(const Expr &E) {
  if (const auto *Element = dyn_cast<ArraySubscriptExpr>(&E))
    return Element->getBase();
  if (const auto *Member = dyn_cast<MemberExpr>(&E))
    return Member->getBase();
  if (const auto *Unary = dyn_cast<UnaryOperator>(&E))
    return Unary->getSubExpr();
  if (const auto *Sum = dyn_cast<BinaryOperator>(&E); Sum && Sum->isAdditiveOp())
    return Sum->getRHS()->getType()->isPointerType() ? Sum->getRHS() : Sum->getLHS();
  return nullptr;
}

std::optional<MemoryAccess> accessTo(const Expr *LValue, bool Reads, bool Writes) {
  const VarDecl *Named = asVariable(LValue);
  if (Named && Named->hasLocalStorage() && !Named->getType()->isReferenceType())
    return std::nullopt;
  const VarDecl *Base = findMemoryBase(LValue);
  if (!Base)
    return std::nullopt;
  bool Polls = !Writes && LValue->getType().isVolatileQualified();
  return MemoryAccess{Base, stripIndirection(LValue), Reads, Writes, Polls, false};
}

std::optional<MemoryAccess> atomicAccess(const CallExpr &Call, StringRef Name,
                                         const ASTContext &AST) {
  const VarDecl *Base = Call.getNumArgs() >= 2 ? findMemoryBase(Call.getArg(0)) : nullptr;
  if (!Base)
    return std::nullopt;
  // A swap that expects a value read earlier is an update, and waits for nobody.
  std::optional<int64_t> Operand = constantOf(Call.getArg(1), AST);
  bool Swaps = Name.starts_with("atomicCAS") || Name.starts_with("atomicExch");
  bool Peeks = Swaps
                   ? Call.getNumArgs() > 2 && Operand && Operand == constantOf(Call.getArg(2), AST)
                   : Operand == 0;
  bool Locks = Swaps && Operand && !Peeks;
  return MemoryAccess{Base, stripIndirection(Call.getArg(0)), true, !Peeks, Peeks || Locks, Locks};
}

// Returns the memory of a libcu++ atomic: the object itself, or what an `atomic_ref` was given.
const Expr *findAtomicPlace(const Expr *Object) {
  Object = Object->IgnoreParenCasts();
  const VarDecl *Variable = asVariable(Object);
  const Expr *Made = Variable && Variable->getInit() ? Variable->getInit() : Object;
  const auto *Reference = dyn_cast<CXXConstructExpr>(Made->IgnoreImplicit()->IgnoreParenCasts());
  bool Refers = Reference && Reference->getNumArgs() == 1 &&
                Reference->getConstructor()->getParent()->getName() == "atomic_ref";
  return Refers ? Reference->getArg(0) : Object;
}

std::optional<MemoryAccess> atomicMemberAccess(const CXXMemberCallExpr &Call, StringRef Name,
                                               const ASTContext &AST) {
  bool Loads = Name == "load";
  bool Locks = Name == "exchange" && Call.getNumArgs() && constantOf(Call.getArg(0), AST);
  if (!Loads && Name != "store" && Name != "exchange" && !Name.starts_with("fetch_"))
    return std::nullopt;
  const Expr *Place = findAtomicPlace(Call.getImplicitObjectArgument());
  const VarDecl *Base = findMemoryBase(Place);
  if (!Base)
    return std::nullopt;
  return MemoryAccess{Base,   stripIndirection(Place), Name != "store",
                      !Loads, Loads || Locks,          Locks};
}

} // namespace

const Expr *stripIndirection(const Expr *E) {
  for (;;) {
    E = E->IgnoreParenCasts();
    const auto *Unary = dyn_cast<UnaryOperator>(E);
    if (!Unary || (Unary->getOpcode() != UO_Deref && Unary->getOpcode() != UO_AddrOf))
      return E;
    E = Unary->getSubExpr();
  }
}

const VarDecl *findMemoryBase(const Expr *E) {
  constexpr int MaxSteps = 32;
  for (int Step = 0; E && Step < MaxSteps; Step++) {
    E = E->IgnoreParenCasts();
    const VarDecl *Variable = asVariable(E);
    if (!Variable) {
      E = findAddressPart(*E);
      continue;
    }
    if (Variable->hasGlobalStorage())
      return Variable;
    if (!Variable->getType()->isPointerType() && !Variable->getType()->isReferenceType())
      return nullptr;
    if (isa<ParmVarDecl>(Variable) || !Variable->getInit())
      return Variable;
    E = Variable->getInit();
  }
  return nullptr;
}

std::optional<MemoryAccess> asMemoryAccess(const Stmt &S, const CheckContext &Context) {
  if (const auto *Read = dyn_cast<ImplicitCastExpr>(&S);
      Read && Read->getCastKind() == CK_LValueToRValue)
    return accessTo(Read->getSubExpr(), true, false);
  if (const auto *Store = dyn_cast<BinaryOperator>(&S); Store && Store->isAssignmentOp())
    return accessTo(Store->getLHS(), Store->isCompoundAssignmentOp(), true);
  if (const auto *Step = dyn_cast<UnaryOperator>(&S); Step && Step->isIncrementDecrementOp())
    return accessTo(Step->getSubExpr(), true, true);
  StringRef Name = libraryCallee(S, Context);
  if (Name.starts_with("atomic"))
    return atomicAccess(cast<CallExpr>(S), Name, Context.AST);
  if (const auto *Call = dyn_cast<CXXMemberCallExpr>(&S))
    return atomicMemberAccess(*Call, Name, Context.AST);
  return std::nullopt;
}

bool areAlike(const Expr *A, const Expr *B, const ASTContext &AST) {
  llvm::FoldingSetNodeID Left, Right;
  A->Profile(Left, AST, /*Canonical=*/true);
  B->Profile(Right, AST, /*Canonical=*/true);
  return Left == Right;
}

} // namespace hiplift
