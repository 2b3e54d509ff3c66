// Arithmetic on a texture or surface object, which is an integer in CUDA and a pointer in HIP.
#include "checks/check.h"

using namespace clang;

namespace hiplift {
namespace {

// Returns "texture" or "surface" for the type of such an object, on either side, or "".
StringRef findHandleKind(const Expr *Value) {
  QualType Type = Value->IgnoreParenImpCasts()->getType();
  while (const auto *Alias = Type.isNull() ? nullptr : Type->getAs<TypedefType>()) {
    StringRef Name = Alias->getDecl()->getName();
    if (llvm::is_contained({"cudaTextureObject_t", "CUtexObject", "hipTextureObject_t"}, Name))
      return "texture";
    if (llvm::is_contained({"cudaSurfaceObject_t", "CUsurfObject", "hipSurfaceObject_t"}, Name))
      return "surface";
    Type = Alias->desugar();
  }
  return "";
}

class TextureHandle final : public Check {
public:
  using Check::Check;

private:
  void visitStmt(const Stmt &S) override {
    if (const auto *Operation = dyn_cast<BinaryOperator>(&S)) {
      if (!Operation->isComparisonOp() && !Operation->isLogicalOp() && !Operation->isCommaOp() &&
          Operation->getOpcode() != BO_Assign)
        check({Operation->getLHS(), Operation->getRHS()}, S);
    } else if (const auto *Failed = dyn_cast<RecoveryExpr>(&S); Failed && Context.Retargets) {
      // A failed call, unlike a failed operator, ends after its last operand.
      ArrayRef<const Expr *> Operands = Failed->subExpressions();
      if (Operands.size() == 2 && Operands[1]->getEndLoc() == Failed->getEndLoc())
        check(Operands, S);
    }
  }

  void check(ArrayRef<const Expr *> Operands, const Stmt &Operation) {
    for (const Expr *Operand : Operands) {
      StringRef Kind = findHandleKind(Operand);
      if (Kind.empty())
        continue;
      Context
          .report("texture-handle", Operand->getBeginLoc(),
                  "a " + Kind +
                      " object is used as a number, and in HIP it is a pointer; convert it " +
                      "to 'uintptr_t' and back, or keep the other data beside it")
          .highlight(Operation.getSourceRange())
          .block();
      return;
    }
  }
};

} // namespace

DEFINE_CHECK(TextureHandle)

} // namespace hiplift
