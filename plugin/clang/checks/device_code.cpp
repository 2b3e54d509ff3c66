#include "checks/device_code.h"

using namespace clang;

namespace hiplift {
namespace {

bool makesLaneMask(StringRef Name) {
  return Name.starts_with("__ballot") || Name.starts_with("__match_") || Name == "__activemask";
}

// Says whether this is an NVIDIA compile, and the file of `At` repeats one of `Spellings`.
bool isSpeltTwice(SourceLocation At, ArrayRef<std::string> Spellings, const CheckContext &Context) {
  const SourceManager &SM = Context.AST.getSourceManager();
  StringRef Text = SM.getBufferData(SM.getFileID(SM.getSpellingLoc(At)));
  return !Context.Retargets &&
         llvm::any_of(Spellings, [&](StringRef Spelling) { return Text.count(Spelling) > 1; });
}

} // namespace

const FunctionDecl *asDeviceDefinition(const Decl *D) {
  const auto *Function = dyn_cast_or_null<FunctionDecl>(D);
  bool Fits = Function && Function->doesThisDeclarationHaveABody() && Function->getBody() &&
              !Function->isDependentContext() && !Function->isInvalidDecl() &&
              (Function->hasAttr<CUDAGlobalAttr>() || Function->hasAttr<CUDADeviceAttr>());
  return Fits ? Function : nullptr;
}

bool anyPart(const Stmt *Root, llvm::function_ref<bool(const Stmt &)> Test) {
  for (SmallVector<const Stmt *> Pending = {Root}; !Pending.empty();) {
    const Stmt *S = Pending.pop_back_val();
    if (!S)
      continue;
    if (Test(*S))
      return true;
    llvm::append_range(Pending, S->children());
  }
  return false;
}

StringRef libraryCallee(const Stmt &S, const CheckContext &Context) {
  const auto *Call = dyn_cast<CallExpr>(&S);
  const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
  if (!Callee || !Callee->getIdentifier())
    return "";
  return Callee->getBuiltinID() || !Context.isUserCode(Callee->getLocation()) ? Callee->getName()
                                                                              : "";
}

const VarDecl *asVariable(const Expr *E) {
  const auto *Name = dyn_cast<DeclRefExpr>(E->IgnoreParenImpCasts());
  return Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
}

std::optional<int64_t> constantOf(const Expr *E, const ASTContext &AST) {
  Expr::EvalResult Result;
  if (!E || E->isValueDependent() || !E->EvaluateAsInt(Result, AST))
    return std::nullopt;
  return Result.Val.getInt().tryExtValue();
}

StringRef threadIndexAxis(const Stmt &S) {
  const auto *Access = dyn_cast<PseudoObjectExpr>(&S);
  const auto *Property = Access ? dyn_cast<MSPropertyRefExpr>(Access->getSyntacticForm()) : nullptr;
  const auto *Object = Property ? dyn_cast<OpaqueValueExpr>(Property->getBaseExpr()) : nullptr;
  const VarDecl *Index = Object ? asVariable(Object->getSourceExpr()) : nullptr;
  return Index && Index->getName() == "threadIdx" ? Property->getPropertyDecl()->getName() : "";
}

bool takesLaneMask(StringRef Name) {
  if (!Name.consume_back("_sync"))
    return Name == "__syncwarp";
  return Name.starts_with("__shfl") || Name.starts_with("__reduce_") || makesLaneMask(Name) ||
         Name == "__any" || Name == "__all" || Name == "__uni";
}

bool isBallot(const Expr *E, const CheckContext &Context) {
  constexpr int MaxSteps = 32;
  SmallVector<const Expr *> Pending = {E};
  for (int Step = 0; Step < MaxSteps && !Pending.empty(); Step++) {
    const Expr *Part = Pending.pop_back_val()->IgnoreParenImpCasts();
    const VarDecl *Variable = asVariable(Part);
    if (makesLaneMask(libraryCallee(*Part, Context)))
      return true;
    if (const auto *Binary = dyn_cast<BinaryOperator>(Part); Binary && Binary->isBitwiseOp())
      Pending.append({Binary->getLHS(), Binary->getRHS()});
    else if (const auto *Unary = dyn_cast<UnaryOperator>(Part);
             Unary && Unary->getOpcode() == UO_Not)
      Pending.push_back(Unary->getSubExpr());
    else if (Variable && Variable->getInit() && Variable->getType()->getContainedAutoType())
      Pending.push_back(Variable->getInit());
  }
  return false;
}

bool isNarrowMask(QualType Type, const CheckContext &Context) {
  constexpr unsigned WaveLanes = 64;
  if (Type.isNull() || !Type->isIntegerType() || Type->isBooleanType() ||
      Context.AST.getIntWidth(Type) >= WaveLanes)
    return false;
  const auto *Alias = Type->getAs<TypedefType>();
  if (!Alias || !Context.isUserCode(Alias->getDecl()->getLocation()))
    return true;
  std::string Name = Alias->getDecl()->getName().str();
  return !isSpeltTwice(Alias->getDecl()->getLocation(), {" " + Name + ";", "using " + Name + " "},
                       Context);
}

bool mayDependOnPlatform(const Expr &E, const CheckContext &Context) {
  SourceLocation At = E.IgnoreParenImpCasts()->getExprLoc();
  const SourceManager &SM = Context.AST.getSourceManager();
  if (!At.isMacroID())
    return false;
  StringRef Name = Lexer::getImmediateMacroName(At, SM, Context.AST.getLangOpts());
  return isSpeltTwice(At, {("define " + Name + " ").str()}, Context);
}

} // namespace hiplift
