#include "checks/call_graph.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace hiplift {
namespace {

void addUse(CallGraph::Declarations &Uses, const ValueDecl *D) {
  if (const auto *Function = dyn_cast_or_null<FunctionDecl>(D)) {
    if (const FunctionDecl *Definition = Function->getDefinition())
      Uses.insert(Definition);
  } else if (const auto *Variable = dyn_cast_or_null<VarDecl>(D)) {
    if (Variable->hasGlobalStorage())
      Uses.insert(Variable->getCanonicalDecl());
  }
}

void addUsesOf(CallGraph::Declarations &Uses, const Stmt &S) {
  if (const auto *Reference = dyn_cast<DeclRefExpr>(&S)) {
    addUse(Uses, Reference->getDecl());
  } else if (const auto *Member = dyn_cast<MemberExpr>(&S)) {
    addUse(Uses, Member->getMemberDecl());
  } else if (const auto *Construction = dyn_cast<CXXConstructExpr>(&S)) {
    addUse(Uses, Construction->getConstructor());
    for (const CXXMethodDecl *Method : Construction->getConstructor()->getParent()->methods())
      if (Method->isVirtual() || isa<CXXDestructorDecl>(Method))
        addUse(Uses, Method);
  }
}

// Returns the part of `S` that is never compiled to code there, or null.
const Stmt *findDeadPart(const Stmt &S, const ASTContext &AST) {
  if (const auto *Lambda = dyn_cast<LambdaExpr>(&S))
    return Lambda->getBody();
  const auto *If = dyn_cast<IfStmt>(&S);
  bool Value = false;
  if (!If || !If->getCond() || If->getCond()->isValueDependent() ||
      !If->getCond()->EvaluateAsBooleanCondition(Value, AST))
    return nullptr;
  return Value ? If->getElse() : If->getThen();
}

} // namespace

const CallGraph::Node &CallGraph::findNode(const ValueDecl &D) {
  auto [Entry, IsNew] = Nodes.try_emplace(&D);
  Node &Result = Entry->second;
  if (!IsNew)
    return Result;
  const auto *Variable = dyn_cast<VarDecl>(&D);
  SmallVector<const Stmt *> Pending = {Variable ? Variable->getAnyInitializer() : D.getBody()};
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&D))
    for (const CXXCtorInitializer *Initializer : Constructor->inits())
      Pending.push_back(Initializer->getInit());
  while (!Pending.empty()) {
    const Stmt *S = Pending.pop_back_val();
    if (!S || isa<UnaryExprOrTypeTraitExpr>(S))
      continue;
    addUsesOf(Result.Uses, *S);
    if (isa<CallExpr, GCCAsmStmt>(S))
      Result.CallsAndAssembly.push_back(S);
    else if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(S))
      Pending.push_back(Default->getExpr());
    else if (const auto *Default = dyn_cast<CXXDefaultInitExpr>(S))
      Pending.push_back(Default->getExpr());
    const Stmt *Dead = findDeadPart(*S, AST);
    llvm::copy_if(S->children(), std::back_inserter(Pending),
                  [&](const Stmt *Child) { return Child != Dead; });
  }
  return Result;
}

void CallGraph::addReachable(Declarations &Found) {
  for (size_t I = 0; I < Found.size(); I++)
    Found.set_union(findNode(*Found[I]).Uses);
}

CallGraph::Declarations CallGraph::findReachable(const FunctionDecl &Start) {
  Declarations Found;
  addUse(Found, &Start);
  addReachable(Found);
  return Found;
}

// With separate compilation another file may call any device function that it can name.
void CallGraph::addRoots(const Decl &D) {
  if (isa<NamespaceDecl, LinkageSpecDecl, CXXRecordDecl>(D)) {
    for (const Decl *Member : cast<DeclContext>(D).decls())
      addRoots(*Member);
    return;
  }
  if (D.isTemplated() || D.isInvalidDecl())
    return;
  const auto *Function = dyn_cast<FunctionDecl>(&D);
  bool IsExported = Function && AST.getLangOpts().GPURelocatableDeviceCode &&
                    !isDiscardableGVALinkage(AST.GetGVALinkageForFunction(Function));
  if (D.hasAttr<CUDAGlobalAttr>() ||
      (D.hasAttr<CUDADeviceAttr>() && (IsExported || isa<VarDecl>(D))))
    addUse(Emitted, dyn_cast<ValueDecl>(&D));
}

const CallGraph::Declarations &CallGraph::findEmitted() {
  if (!TopLevel.empty()) {
    for (const Decl *D : std::exchange(TopLevel, {}))
      addRoots(*D);
    addReachable(Emitted);
  }
  return Emitted;
}

bool CallGraph::isEmitted(const FunctionDecl &Function) {
  return findEmitted().contains(Function.getDefinition());
}

bool CallGraph::emitsText(SourceRange Text) {
  const SourceManager &SM = AST.getSourceManager();
  auto Overlaps = [&](const Stmt *S) {
    SourceLocation Begin = SM.getSpellingLoc(S->getBeginLoc());
    SourceLocation End = SM.getSpellingLoc(S->getEndLoc());
    return Begin < Text.getEnd() && Text.getBegin() <= End && SM.isWrittenInSameFile(Begin, End);
  };
  return llvm::any_of(findEmitted(), [&](const ValueDecl *D) {
    return llvm::any_of(findNode(*D).CallsAndAssembly, Overlaps);
  });
}

} // namespace hiplift
