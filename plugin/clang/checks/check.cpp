#include "checks/check.h"

#include "reporter.h"

#include "clang/AST/DeclFriend.h"
#include "clang/AST/DeclTemplate.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace hiplift {

const NamedDecl *findNamedFunction(const Stmt &Name) {
  if (const auto *Resolved = dyn_cast<DeclRefExpr>(&Name))
    return dyn_cast<FunctionDecl>(Resolved->getDecl());
  const auto *Open = dyn_cast<UnresolvedLookupExpr>(&Name);
  return Open && Open->getNumDecls() ? *Open->decls_begin() : nullptr;
}

CheckContext::CheckContext(ASTContext &AST, Preprocessor &PP, const hiplift_options &Options,
                           bool Retargets, StringRef Gpu, Sources &Files, Reporter &Out,
                           const ParseNotes &Parsed)
    : AST(AST), PP(PP), Options(Options), Retargets(Retargets), Gpu(Gpu), Parsed(Parsed),
      Files(Files), Out(Out), Calls(AST, Parsed.TopLevel) {}

Finding &CheckContext::report(StringRef Check, SourceLocation At, const Twine &Message) {
  return Out.add({Check, At, Message.str()});
}

bool CheckContext::isUserCode(SourceLocation At) const { return Files.isProject(At); }

StringRef CheckContext::writtenName(SourceLocation At) const {
  if (At.isInvalid())
    return "";
  const SourceManager &SM = AST.getSourceManager();
  // A name may have become a macro of ROCm's or hiplift's.
  while (At.isMacroID() && !Files.find(SM.getFileID(SM.getSpellingLoc(At))))
    At = SM.getImmediateMacroCallerLoc(At);
  auto [ID, Offset] = SM.getDecomposedSpellingLoc(At);
  const Source *Text = Files.find(ID);
  return firstWord(Text ? Text->written().substr(Text->toWritten(Offset))
                        : SM.getBufferData(ID).substr(Offset));
}

bool CheckContext::isReportedByEngine(StringRef Check, SourceLocation At) const {
  auto [ID, Compiled] = AST.getSourceManager().getDecomposedSpellingLoc(At);
  const Source *Text = Files.find(ID);
  size_t Offset = Text ? Text->toWritten(Compiled) : 0;
  return Text && llvm::any_of(Text->diagnostics(), [&](const hiplift_diagnostic &Each) {
           return Each.check == Check && Each.offset <= Offset &&
                  Offset <= Each.offset + Each.length;
         });
}

std::optional<hiplift_mapping> CheckContext::lookUp(const Twine &Name) const {
  hiplift_mapping Mapping;
  if (!hiplift_lookup(Name.str().c_str(), &Options, &Mapping))
    return std::nullopt;
  return Mapping;
}

void CheckContext::runChecks() {
  const std::unique_ptr<Check> All[] = {
#define AST_CHECK(Class) make##Class##Check(*this),
#include "checks/registry.def"
#undef AST_CHECK
  };
  llvm::SaveAndRestore Running(Checks, ArrayRef(All));
  walkMembers(*AST.getTranslationUnitDecl());
  for (const auto &Each : Checks)
    Each->finish();
}

// This passes over the thousands of declarations in system headers, and never loads a precompiled
// header's.
void CheckContext::walkMembers(const DeclContext &Scope) {
  for (const Decl *Member : Scope.noload_decls())
    if (!Member->isImplicit() && isUserCode(Member->getLocation()))
      walkDecl(Member);
}

void CheckContext::walkFunction(const FunctionDecl &D) {
  llvm::SaveAndRestore Inside(Function, &D);
  for (const ParmVarDecl *Parameter : D.parameters())
    walkDecl(Parameter);
  if (!D.doesThisDeclarationHaveABody())
    return;
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&D))
    for (const CXXCtorInitializer *Initializer : Constructor->inits())
      if (Initializer->isWritten())
        walkStmt(Initializer->getInit());
  walkStmt(D.getBody());
}

void CheckContext::walkDecl(const Decl *D) {
  if (!D || !Walked.insert(D).second)
    return;
  const auto *Named = dyn_cast<NamedDecl>(D);
  if (Named && Named->getIdentifier() && !D->isInvalidDecl() && !isa<UsingDecl>(D) &&
      isUserCode(D->getCanonicalDecl()->getLocation()))
    Declared.insert(Named->getIdentifier());
  for (const auto &Each : Checks)
    Each->visitDecl(*D);

  auto WalkTemplate = [&](const auto *Template) {
    walkDecl(Template->getTemplatedDecl());
    for (const Decl *Instance : Template->specializations())
      walkDecl(Instance);
  };
  if (const auto *Code = dyn_cast<FunctionDecl>(D))
    walkFunction(*Code);
  else if (const auto *Template = dyn_cast<FunctionTemplateDecl>(D))
    WalkTemplate(Template);
  else if (const auto *Template = dyn_cast<ClassTemplateDecl>(D))
    WalkTemplate(Template);
  else if (const auto *Template = dyn_cast<VarTemplateDecl>(D))
    WalkTemplate(Template);
  else if (const auto *Friend = dyn_cast<FriendDecl>(D))
    walkDecl(Friend->getFriendDecl());
  else if (const auto *Variable = dyn_cast<VarDecl>(D))
    walkStmt(Variable->getInit());
  else if (const auto *Field = dyn_cast<FieldDecl>(D))
    walkStmt(Field->getInClassInitializer());
  else if (const auto *Enumerator = dyn_cast<EnumConstantDecl>(D))
    walkStmt(Enumerator->getInitExpr());
  else if (const auto *Assertion = dyn_cast<StaticAssertDecl>(D))
    walkStmt(Assertion->getAssertExpr());
  else if (const auto *Scope = dyn_cast<DeclContext>(D))
    walkMembers(*Scope);
}

// This keeps a stack of its own, since generated code can chain a hundred thousand operators.
void CheckContext::walkStmt(const Stmt *Root) {
  const size_t OuterDepth = Parents.size();
  SmallVector<std::pair<const Stmt *, size_t>> Pending = {{Root, OuterDepth}};
  while (!Pending.empty()) {
    auto [S, Depth] = Pending.pop_back_val();
    if (!S)
      continue;
    Parents.resize(Depth);
    for (const auto &Each : Checks)
      Each->visitStmt(*S);
    Parents.push_back(S);
    if (const auto *Group = dyn_cast<DeclStmt>(S)) {
      for (const Decl *D : Group->decls())
        walkDecl(D);
      continue;
    }
    const size_t First = Pending.size();
    const auto *Lambda = dyn_cast<LambdaExpr>(S);
    for (const Stmt *Child : S->children())
      if (!Lambda || Child != Lambda->getBody())
        Pending.emplace_back(Child, Depth + 1);
    std::reverse(Pending.begin() + static_cast<ptrdiff_t>(First), Pending.end());
    if (Lambda && Lambda->isGenericLambda())
      walkDecl(Lambda->getDependentCallOperator());
    else if (Lambda)
      walkDecl(Lambda->getCallOperator());
  }
  Parents.resize(OuterDepth);
}

} // namespace hiplift
