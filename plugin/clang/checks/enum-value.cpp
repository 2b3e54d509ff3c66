// A number that stands for an enumerator keeps its value when the enumerator does not.
#include "checks/check.h"

using namespace clang;

namespace hiplift {
namespace {

struct CudaValue {
  char Name[80];
  int64_t Value;
};

constexpr CudaValue CudaValues[] = {
#define VALUE(Name, Value) {#Name, Value},
#include "checks/enum-value.def"
#undef VALUE
};

const EnumDecl *findEnum(QualType Type) {
  return Type.isNull() ? nullptr : dyn_cast_or_null<EnumDecl>(Type->getAsTagDecl());
}

// In C an enumerator has the type int.
const EnumDecl *findEnum(const Expr &Value) {
  const Expr *Bare = Value.IgnoreParenCasts();
  if (const auto *Name = dyn_cast<DeclRefExpr>(Bare);
      Name && isa<EnumConstantDecl>(Name->getDecl()))
    return dyn_cast<EnumDecl>(Name->getDecl()->getDeclContext());
  const EnumDecl *Cast = findEnum(Value.IgnoreParenImpCasts()->getType());
  return Cast ? Cast : findEnum(Bare->getType());
}

// Says whether `Value` is a literal, perhaps negated or behind a constant's name.
bool isNumber(const Expr *Value) {
  for (int Steps = 0; Value && Steps < 8; Steps++) {
    Value = Value->IgnoreParenImpCasts();
    const auto *Sign = dyn_cast<UnaryOperator>(Value);
    const auto *Name = dyn_cast<DeclRefExpr>(Value);
    const auto *Constant = Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
    if (Sign && Sign->getOpcode() == UO_Minus)
      Value = Sign->getSubExpr();
    else if (Constant && !findEnum(Constant->getType()))
      Value = Constant->getAnyInitializer();
    else
      return isa<IntegerLiteral, CXXBoolLiteralExpr>(Value);
  }
  return false;
}

class EnumValue final : public Check {
public:
  using Check::Check;

private:
  void visitStmt(const Stmt &S) override {
    if (const auto *Test = dyn_cast<BinaryOperator>(&S); Test && Test->isComparisonOp()) {
      check(findEnum(*Test->getLHS()), Test->getRHS());
      check(findEnum(*Test->getRHS()), Test->getLHS());
    } else if (const auto *Cast = dyn_cast<CastExpr>(&S)) {
      check(findEnum(Cast->getType()), Cast->getSubExpr());
      if (isa<ExplicitCastExpr>(Cast))
        checkComputed(findEnum(Cast->getType()), *Cast->getSubExpr()->IgnoreParenImpCasts());
    } else if (const auto *Switch = dyn_cast<SwitchStmt>(&S); Switch && Switch->getCond()) {
      for (const SwitchCase *Label = Switch->getSwitchCaseList(); Label;
           Label = Label->getNextSwitchCase())
        if (const auto *Case = dyn_cast<CaseStmt>(Label))
          check(findEnum(*Switch->getCond()), Case->getLHS());
    }
  }

  bool hasEnumerator(const EnumDecl &Type, StringRef Name, int64_t Value, bool IsEqual) const {
    return llvm::any_of(Type.enumerators(), [&](const EnumConstantDecl *Each) {
      return Each->getName() == Name && (Each->getInitVal().getExtValue() == Value) == IsEqual;
    });
  }

  // Returns the CUDA enumerator that `Value` means, if the translation gives it another.
  StringRef findRenumbered(const EnumDecl &Type, int64_t Value) const {
    for (const CudaValue &Each : CudaValues) {
      std::optional<hiplift_mapping> Mapping =
          Each.Value == Value ? Context.lookUp(Each.Name) : std::nullopt;
      if (!Mapping || !Mapping->target)
        continue;
      if (Context.Retargets ? hasEnumerator(Type, Mapping->target, Value, /*IsEqual=*/false)
                            : Mapping->renumbered && hasEnumerator(Type, Each.Name, Value, true))
        return Each.Name;
    }
    return "";
  }

  void check(const EnumDecl *Type, const Expr *Number) {
    Expr::EvalResult Result;
    if (!Type || Context.isUserCode(Type->getLocation()) || !isNumber(Number))
      return;
    Number = Number->IgnoreImpCasts();
    SourceLocation Spelling = Context.AST.getSourceManager().getSpellingLoc(Number->getBeginLoc());
    if (Number->isValueDependent() || !Context.isUserCode(Spelling) ||
        !Number->EvaluateAsInt(Result, Context.AST) ||
        !Result.Val.getInt().isRepresentableByInt64())
      return;
    int64_t Value = Result.Val.getInt().getExtValue();
    StringRef Name = findRenumbered(*Type, Value);
    if (Name.empty())
      return;
    Context
        .report("enum-value", Number->getBeginLoc(),
                Twine(Value) + " stands for '" + Name + "', which has another value in ROCm")
        .highlight(Number->getSourceRange())
        .suggest(Name);
  }

  // An integer may hold an enumerator that was stored in it. Where even 0 is renumbered, it is far
  // more often a flag, as in `(cublasOperation_t)transposed`.
  void checkComputed(const EnumDecl *Type, const Expr &Value) {
    if (!Type || !Value.getType()->isIntegerType() || findEnum(Value) || isNumber(&Value) ||
        isa<ConditionalOperator>(Value) || Context.isUserCode(Type->getLocation()))
      return;
    StringRef Zero = findRenumbered(*Type, 0);
    if (!Zero.empty())
      Context
          .report("enum-value", Value.getBeginLoc(),
                  "a number becomes an enum whose values differ in ROCm, where '" + Zero +
                      "' is not 0; choose among the enumerators by name")
          .highlight(Value.getSourceRange());
  }
};

} // namespace

DEFINE_CHECK(EnumValue)

} // namespace hiplift
