#include "file_system.h"

#include "clang/Basic/FileManager.h"
#include "clang/Lex/HeaderSearch.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/VirtualFileSystem.h"

using namespace clang;
namespace vfs = llvm::vfs;
namespace fs = llvm::sys::fs;

namespace hiplift {
namespace {

class ServedFile final : public vfs::File {
public:
  ServedFile(vfs::Status Status, StringRef Text) : Status(std::move(Status)), Text(Text) {}

  llvm::ErrorOr<vfs::Status> status() override { return Status; }
  llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>> getBuffer(const Twine &Name, int64_t, bool,
                                                               bool) override {
    return llvm::MemoryBuffer::getMemBuffer(Text, Name.str());
  }
  std::error_code close() override { return {}; }

private:
  vfs::Status Status;
  StringRef Text;
};

// The C library tests `__CUDACC__` for its own ends, and packaged libraries that know HIP are
// right as they are.
bool mayBeCudaLibrary(StringRef Text) {
  static constexpr llvm::StringLiteral Signs[] = {"__device__", "__global__", "cuda",    "cublas",
                                                  "cudnn",      "cufft",      "curand",  "cusolver",
                                                  "cusparse",   "nccl",       "CUresult"};
  return llvm::any_of(Signs, [&](StringRef Sign) { return Text.contains(Sign); }) &&
         !Text.contains("__HIP");
}

vfs::Status makeVirtualStatus(const Twine &Name, size_t Size, fs::file_type Type) {
  return {Name, vfs::getNextVirtualUniqueID(), {}, 0, 0, Size, Type, fs::all_read};
}

class TranslatingFileSystem final : public vfs::ProxyFileSystem {
public:
  TranslatingFileSystem(Preprocessor &PP, Sources &Files, StringRef Prefix)
      : ProxyFileSystem(PP.getFileManager().getVirtualFileSystemPtr()), PP(PP), Files(Files),
        ShareFolder(Prefix.str() + "/share/hiplift/"), ForwardFolder(ShareFolder + "forward") {}

  StringRef forwardFolder() const { return ForwardFolder; }

  llvm::ErrorOr<vfs::Status> status(const Twine &Path) override {
    llvm::ErrorOr<Entry> Found = findEntry(Path.str());
    if (!Found)
      return Found.getError();
    return Found->Status;
  }

  llvm::ErrorOr<std::unique_ptr<vfs::File>> openFileForRead(const Twine &Path) override {
    llvm::ErrorOr<Entry> Found = findEntry(Path.str());
    if (!Found)
      return Found.getError();
    if (std::optional<StringRef> Text = Found->Text)
      return std::make_unique<ServedFile>(Found->Status, *Text);
    return ProxyFileSystem::openFileForRead(Path);
  }

private:
  struct Entry {
    vfs::Status Status;
    std::optional<StringRef> Text; ///< None if the real file serves.
  };

  llvm::ErrorOr<Entry> findEntry(StringRef Path) {
    if (auto Known = Forwarders.find(Path); Known != Forwarders.end())
      return Known->second;
    if (Path.starts_with(ForwardFolder))
      return findForwarder(Path);
    llvm::ErrorOr<vfs::Status> Status = ProxyFileSystem::status(Path);
    if (!Status)
      return Status.getError();
    if (!Status->isRegularFile() || isReadingData())
      return Entry{*Status, {}};
    const Source *Text = Files.find(Status->getUniqueID());
    if (!Text) {
      Origin From = Files.classify(Path);
      if (From == Origin::Cuda)
        return std::errc::no_such_file_or_directory;
      if (From != Origin::Toolchain)
        Text = translateFile(Path, *Status, From);
    }
    if (!Text)
      return Entry{*Status, {}};
    return Entry{vfs::Status::copyWithNewSize(*Status, Text->compiled().size()), Text->compiled()};
  }

  const Source *translateFile(StringRef Path, const vfs::Status &Status, Origin From) {
    auto Buffer = getUnderlyingFS().getBufferForFile(Path);
    if (!Buffer || (From == Origin::System && !mayBeCudaLibrary((*Buffer)->getBuffer())))
      return nullptr;
    return &Files.add(Status.getUniqueID(), Files.translate(Path, (*Buffer)->getBuffer()));
  }

  // Make and ccache must find every file that a compile names, so a forwarder goes by the name of
  // a real one. Clang keeps one text for each name, so each spells it with one more "./".
  llvm::ErrorOr<Entry> findForwarder(StringRef Path) {
    StringRef Name = Path.drop_front(ForwardFolder.size()).ltrim('/');
    if (const Source *Forwarder = Name.empty() ? nullptr : Files.findForwarder(Name)) {
      StringRef Text = Forwarder->result().text;
      ShareFolder += "./";
      Entry Result = {
          makeVirtualStatus(ShareFolder + "start.h", Text.size(), fs::file_type::regular_file),
          Text};
      Forwarders[Result.Status.getName()] = Result;
      Result.Status.ExposesExternalVFSPath = true;
      return Forwarders[Path] = Result;
    }
    if (llvm::sys::path::has_extension(Name))
      return std::errc::no_such_file_or_directory;
    return Entry{makeVirtualStatus(Path, 0, fs::file_type::directory_file), {}};
  }

  // Says whether the directive that the preprocessor has just read is #embed.
  bool isReadingData() const {
    PreprocessorLexer *Current = PP.getCurrentLexer();
    if (!Current)
      return false;
    const auto &Reader = *static_cast<const Lexer *>(Current);
    StringRef Read =
        Reader.getBuffer().take_front(Reader.getBufferLocation() - Reader.getBuffer().data());
    StringRef Line = Read.rtrim();
    Line = Line.substr(Line.rfind('\n') + 1).ltrim();
    return Line.consume_front("#") && firstWord(Line.ltrim()) == "embed";
  }

  Preprocessor &PP;
  Sources &Files;
  std::string ShareFolder, ForwardFolder;
  llvm::StringMap<Entry> Forwarders;
};

void addSystemFolder(Preprocessor &PP, StringRef Path) {
  HeaderSearch &Search = PP.getHeaderSearchInfo();
  OptionalDirectoryEntryRef Folder = PP.getFileManager().getOptionalDirectoryRef(Path);
  if (!Folder)
    return;
  // A second /usr/include would change what #include_next finds.
  const DirectoryEntry *Entry = &Folder->getDirEntry();
  if (std::none_of(std::as_const(Search).angled_dir_begin(), std::as_const(Search).system_dir_end(),
                   [&](const DirectoryLookup &Other) { return Other.getDir() == Entry; }))
    Search.AddSystemSearchPath({*Folder, SrcMgr::C_System, false});
}

} // namespace

void installTranslatingFileSystem(Preprocessor &PP, Sources &Files, StringRef Prefix) {
  auto System = llvm::makeIntrusiveRefCnt<TranslatingFileSystem>(PP, Files, Prefix);
  PP.getFileManager().setVirtualFileSystem(System);
  addSystemFolder(PP, Prefix.str() + "/include");
  addSystemFolder(PP, System->forwardFolder());
}

} // namespace hiplift
