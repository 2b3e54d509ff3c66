// An operator or an overload that resolves differently after translation.
#include "checks/check.h"

#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace hiplift {
namespace {

bool isHipVector(QualType Type) {
  const CXXRecordDecl *Record = Type.isNull() ? nullptr : Type->getAsCXXRecordDecl();
  return Record && Record->getIdentifier() && Record->getName() == "HIP_vector_type";
}

bool hasVectorOperand(ArrayRef<const Expr *> Operands) {
  return llvm::any_of(Operands, [](const Expr *E) { return isHipVector(E->getType()); });
}

class Overload final : public Check {
public:
  using Check::Check;

private:
  void visitDecl(const Decl &D) override {
    const auto *Function = dyn_cast<FunctionDecl>(&D);
    if (!Function || Function->isTemplateInstantiation())
      return;
    if (Function->isOverloadedOperator() && !isa<CXXMethodDecl>(Function))
      Operators.push_back(Function);
    checkMerge(*Function);
  }

  void visitStmt(const Stmt &S) override {
    if (const auto *Use = dyn_cast<CXXOperatorCallExpr>(&S)) {
      if (Context.Retargets && isHipOperator(Use->getDirectCallee()))
        HipUses.push_back(Use);
    } else if (const auto *Failed = dyn_cast<RecoveryExpr>(&S)) {
      checkAmbiguity(*Failed);
    }
  }

  // CUDA's vectors have no operators, so each use there meant one of the program's. Where it has
  // none that fits, the code was written for HIP.
  void finish() override {
    for (const CXXOperatorCallExpr *Use : HipUses) {
      const FunctionDecl *Own = findOwnOperator(*Use);
      if (!Own)
        continue;
      Context
          .report("overload", Use->getOperatorLoc(),
                  Twine("'") + getOperatorSpelling(Use->getOperator()) +
                      "' resolves to HIP's vector operator, and not to the program's own; call "
                      "that as a named function")
          .highlight(Use->getSourceRange())
          .note(Own->getLocation(), "the program's operator is declared here")
          .block();
    }
  }

  // The walk does not enter a library under -isystem, whose operators count as the program's.
  const FunctionDecl *findOwnOperator(const CXXOperatorCallExpr &Use) const {
    auto Fits = [&](const FunctionDecl *Candidate) {
      return Candidate && Candidate->getOverloadedOperator() == Use.getOperator() &&
             accepts(*Candidate, {Use.getArgs(), Use.getNumArgs()}) && !isHipOperator(Candidate);
    };
    if (auto Found = llvm::find_if(Operators, Fits); Found != Operators.end())
      return *Found;
    DeclarationName Name = Context.AST.DeclarationNames.getCXXOperatorName(Use.getOperator());
    for (const NamedDecl *Global : Context.AST.getTranslationUnitDecl()->lookup(Name))
      if (Fits(Global->getAsFunction()))
        return Global->getAsFunction();
    return nullptr;
  }

  bool isHipOperator(const FunctionDecl *Callee) const {
    if (!Callee || llvm::is_contained({OO_Equal, OO_Subscript}, Callee->getOverloadedOperator()))
      return false;
    const SourceManager &SM = Context.AST.getSourceManager();
    StringRef File = SM.getPresumedLoc(SM.getExpansionLoc(Callee->getLocation())).getFilename();
    return File.ends_with("/amd_hip_vector_types.h");
  }

  bool converts(QualType From, QualType Parameter, bool MayConstruct) const {
    QualType To = Parameter.getNonReferenceType();
    if (To->isTemplateTypeParmType() || Context.AST.hasSameUnqualifiedType(From, To) ||
        (From->isArithmeticType() && To->isArithmeticType()))
      return true;
    const CXXRecordDecl *Class = To->getAsCXXRecordDecl();
    if (!MayConstruct || !Class || !Class->hasDefinition() || isHipVector(To))
      return false;
    return llvm::any_of(Class->ctors(), [&](const CXXConstructorDecl *Constructor) {
      return Constructor->isConvertingConstructor(false) && Constructor->getNumParams() &&
             converts(From, Constructor->getParamDecl(0)->getType(), false);
    });
  }

  bool accepts(const FunctionDecl &Operator, ArrayRef<const Expr *> Operands) const {
    return Operator.getNumParams() == Operands.size() &&
           llvm::all_of(llvm::zip(Operands, Operator.parameters()), [&](const auto &Pair) {
             return converts(std::get<0>(Pair)->IgnoreUnlessSpelledInSource()->getType(),
                             std::get<1>(Pair)->getType(), /*MayConstruct=*/true);
           });
  }

  // All that is left of an ambiguous operator is its operands.
  void checkAmbiguity(const RecoveryExpr &Failed) {
    ArrayRef<const Expr *> Operands = Failed.subExpressions();
    if (Operands.size() != 2 || Operands[0]->containsErrors() || Operands[1]->containsErrors() ||
        Operands[1]->getEndLoc() != Failed.getEndLoc() || !hasVectorOperand(Operands) ||
        llvm::none_of(Operators, [&](const FunctionDecl *Own) { return accepts(*Own, Operands); }))
      return;
    Context
        .report("overload", Failed.getBeginLoc(),
                "the program's vector operator competes with HIP's own here; call it as a named "
                "function")
        .highlight(Failed.getSourceRange())
        .block();
  }

  // Returns the CUDA name that the parameter's type is written with, through the user's aliases.
  StringRef findCudaType(const ParmVarDecl &Parameter) const {
    for (const TypeSourceInfo *Info = Parameter.getTypeSourceInfo(); Info;) {
      TypeLoc Innermost = Info->getTypeLoc();
      while (TypeLoc Next = Innermost.getNextTypeLoc())
        Innermost = Next;
      const auto *Alias = dyn_cast<TypedefType>(Innermost.getTypePtr());
      if (!Alias || !Context.isUserCode(Alias->getDecl()->getLocation()))
        return Context.writtenName(Innermost.getEndLoc());
      Info = Alias->getDecl()->getTypeSourceInfo();
    }
    return "";
  }

  // A retargeting compile cannot see which CUDA names were one type already, as the handles of the
  // driver and the runtime are. Their enums never are.
  bool wereDistinct(const ParmVarDecl &A, const ParmVarDecl &B, bool IsRejected) const {
    StringRef First = findCudaType(A), Second = findCudaType(B);
    std::optional<hiplift_mapping> Left = Context.lookUp(First), Right = Context.lookUp(Second);
    if (First == Second || !Left || !Right || !Left->target || !Right->target)
      return false;
    if (!Context.Retargets)
      return StringRef(Left->target) == Right->target && !hasSameType(A, B) &&
             A.getType()->isPointerType() == B.getType()->isPointerType();
    return hasSameType(A, B) &&
           (IsRejected || (A.getType().getNonReferenceType()->isEnumeralType() &&
                           First.starts_with("CU") != Second.starts_with("CU")));
  }

  bool hasSameType(const ParmVarDecl &A, const ParmVarDecl &B) const {
    return Context.AST.hasSameUnqualifiedType(A.getType(), B.getType());
  }

  // Returns the parameter that alone told the two functions apart in CUDA, if it no longer does.
  std::optional<unsigned> findMerged(const FunctionDecl &Old, const FunctionDecl &New) const {
    std::optional<unsigned> Merged;
    for (unsigned I = 0; I < New.getNumParams(); I++)
      if (wereDistinct(*Old.getParamDecl(I), *New.getParamDecl(I), New.isInvalidDecl()))
        Merged = I;
      else if (!hasSameType(*Old.getParamDecl(I), *New.getParamDecl(I)))
        return std::nullopt;
    return Merged;
  }

  // The engine keeps the overloads of one file apart; it cannot know what another file declares.
  void checkMerge(const FunctionDecl &New) {
    if (!Context.AST.getLangOpts().CPlusPlus ||
        llvm::none_of(New.parameters(), [&](const ParmVarDecl *Parameter) {
          return Context.lookUp(findCudaType(*Parameter)).has_value();
        }))
      return;
    const SourceManager &SM = Context.AST.getSourceManager();
    auto FileOf = [&](const Decl &D) { return SM.getFileID(SM.getExpansionLoc(D.getLocation())); };
    auto &Earlier = Overloads[{New.getDeclContext()->getRedeclContext()->getPrimaryContext(),
                               New.getDeclName()}];
    for (const FunctionDecl *Old : Earlier) {
      if (Old->getNumParams() != New.getNumParams() || FileOf(*Old) == FileOf(New) ||
          Old->hasAttr<EnableIfAttr>() != New.hasAttr<EnableIfAttr>())
        continue;
      std::optional<unsigned> Merged = findMerged(*Old, New);
      if (!Merged)
        continue;
      Context
          .report("overload", New.getLocation(),
                  "the overloads of '" + New.getNameAsString() + "' for '" +
                      findCudaType(*Old->getParamDecl(*Merged)) + "' and '" +
                      findCudaType(*New.getParamDecl(*Merged)) +
                      "' become one function in HIP; put them in one file, or rename one")
          .note(Old->getLocation(), "the other overload is declared here")
          .block();
      break;
    }
    Earlier.push_back(&New);
  }

  std::vector<const FunctionDecl *> Operators;
  std::vector<const CXXOperatorCallExpr *> HipUses;
  llvm::DenseMap<std::pair<const DeclContext *, DeclarationName>, std::vector<const FunctionDecl *>>
      Overloads;
};

} // namespace

DEFINE_CHECK(Overload)

} // namespace hiplift
