#include <archive.h>
#include <archive_entry.h>
#include <gmock/gmock.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <filesystem>
#include <map>
#include <thread>

#include "support/program.hpp"

namespace spn::test::sharing {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

struct Entry {
  std::string name, contents;
  unsigned type = AE_IFREG;  // The contents of a link are its target.
  bool is_hard_link = false;
  int repeats = 1;  // Of the contents.
};

const Entry manifest{"wolves-main/pack.json", R"({"version": "1.0.0"})"};
const Entry rows{"wolves-main/rows/größe.json", R"({"traits": {"howling": {}}})"};

// Answers on loopback from a folder. /moved/NAME is sent on to /NAME.
class WebServer {
 public:
  explicit WebServer(std::string folder) : folder_(std::move(folder)) {
    auto* any = reinterpret_cast<sockaddr*>(&address_);
    socklen_t size = sizeof address_;
    EXPECT_EQ(bind(socket_, any, size) + listen(socket_, 4) + getsockname(socket_, any, &size), 0);
    thread_ = std::thread([this] {
      for (int client = 0; (client = accept(socket_, nullptr, nullptr)) >= 0; close(client))
        answer(client);
    });
  }
  WebServer(const WebServer&) = delete;
  WebServer& operator=(const WebServer&) = delete;
  ~WebServer() {
    shutdown(socket_, SHUT_RDWR);
    thread_.join();
    close(socket_);
  }

  std::string url(const std::string& name, const std::string& user = "") const {
    return "http://" + user + "127.0.0.1:" + std::to_string(ntohs(address_.sin_port)) + "/" + name;
  }

 private:
  void answer(int client) const {
    std::string request;
    for (char letter = 0; !request.ends_with("\r\n\r\n") && read(client, &letter, 1) == 1;)
      request += letter;
    const std::string name = request.substr(4, request.find(' ', 4) - 4);
    std::string reply = "HTTP/1.0 404 Not Found\r\n\r\n";
    if (name.starts_with("/moved/")) {
      reply = "HTTP/1.0 302 Found\r\nLocation: " + name.substr(6) + "\r\n\r\n";
    } else if (std::filesystem::is_regular_file(folder_ + name)) {
      reply = "HTTP/1.0 200 OK\r\n\r\n" + read_file(folder_ + name);
    }
    send(client, reply.data(), reply.size(), MSG_NOSIGNAL);
  }

  std::string folder_;
  int socket_ = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  sockaddr_in address_{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  std::thread thread_;
};

class Sharing : public testing::Test, public Home {
 protected:
  // Its format goes by its name.
  std::string archived(const std::string& name, const std::vector<Entry>& entries) const {
    const std::string file = path() + "/" + name;
    archive* out = archive_write_new();
    archive_write_set_format_filter_by_ext(out, name.c_str());
    archive_write_open_filename(out, file.c_str());
    for (const Entry& one : entries) {
      archive_entry* entry = archive_entry_new();
      archive_entry_set_pathname(entry, one.name.c_str());
      archive_entry_set_mode(entry, one.type | 0644);
      if (one.type == AE_IFLNK) archive_entry_set_symlink(entry, one.contents.c_str());
      if (one.is_hard_link) archive_entry_set_hardlink(entry, one.contents.c_str());
      archive_entry_set_size(entry, std::ssize(one.contents) * one.repeats);
      archive_write_header(out, entry);
      for (int i = 0; i < one.repeats; ++i)
        archive_write_data(out, one.contents.data(), one.contents.size());
      archive_entry_free(entry);
    }
    archive_write_free(out);
    return path() + "/" + name;
  }

  Exit add(const std::string& source) const { return pack({"add", source}); }
  Exit pack(const Words& arguments, const Words& variables = {}) const {
    return execute(Words{game_program, "pack"} + arguments,
                   environment() + Words{"no_proxy=127.0.0.1"} + variables);
  }

  void git(const Words& arguments) const {
    const Words start{"/usr/bin/env", "git",         "-C", path() + "/wolves.git",
                      "-c",           "user.name=a", "-c", "user.email=a@example.org"};
    const Exit done = execute(start + arguments, environment());
    ASSERT_EQ(done.status, 0) << done.err;
  }
  void commit_version(const std::string& version) const {
    write("wolves.git/pack.json", R"({"version": ")" + version + "\"}");
    git({"init"});
    git({"add", "."});
    git({"commit", "-m", version});
  }

  void expect_refusal(const std::string& source, const std::string& cause) const {
    const Exit refused = add(source);
    EXPECT_EQ(refused.status, 1) << cause;
    EXPECT_THAT(refused.err, HasSubstr(cause));
    EXPECT_TRUE(std::filesystem::is_empty(data(""))) << cause;
  }

  static std::string checksum_in(const Exit& exit) {
    EXPECT_THAT(exit.out, ContainsRegex("Checksum: [0-9a-f]{64}")) << exit.err;
    return exit.out.substr(exit.out.rfind(' ') + 1);
  }
};

TEST_F(Sharing, TheSameFilesGiveTheSameZipAndItsChecksumIsShownToWhoeverAddsIt) {
  for (const std::string author : {"one/", "two/"}) {
    for (const Entry& entry : {manifest, rows}) write(author + entry.name, entry.contents);
  }
  const std::string second = path() + "/two/wolves-main";
  write("two/wolves-main/.git/config", "secret");
  write("two/wolves-main/build/junk.o", "junk");
  write("two/wolves-main/wolves-0.9.0.zip", "old");
  std::filesystem::last_write_time(second + "/pack.json", {});
  std::filesystem::permissions(second + "/pack.json", std::filesystem::perms::owner_all);

  const std::string zip = path() + "/sent.zip";
  const Exit built = pack({"build", path() + "/one/wolves-main", "--out", zip}, {"LC_ALL=C"});
  for (const char* zone : {"TZ=AAA-13", "TZ=BBB+11"}) {
    ASSERT_EQ(pack({"build", second, "--out", second + "/out.zip"}, {zone}).status, 0);
    EXPECT_EQ(read_file(second + "/out.zip"), read_file(zip));
  }
  const Exit added = pack({"add", zip}, {"LC_ALL=C"});
  EXPECT_EQ(checksum_in(added), checksum_in(built));
  EXPECT_THAT(added.out, HasSubstr("data alone"));
  EXPECT_EQ(read_file(data("packs/wolves/rows/größe.json")), rows.contents);
}

TEST_F(Sharing, AZipReplacesNoOtherKindOfFile) {
  write(manifest.name, manifest.contents);
  const std::string photos = archived("photos.zip", {{"a.jpg", "a"}});
  const std::string before = read_file(photos);
  EXPECT_EQ(pack({"build", path() + "/wolves-main", "--out", photos}).status, 1);
  EXPECT_EQ(read_file(photos), before);
}

TEST_F(Sharing, ArchivesAreTakenAsCodeHostsAndDesktopsMakeThem) {
  const Entry mac{"__MACOSX/wolves-main/._pack.json", "x"};
  const Entry folder{"wolves-main/", "", AE_IFDIR};
  const std::string expected =
      checksum_in(add(archived("main.zip", {folder, manifest, rows, mac})));
  EXPECT_EQ(checksum_in(add(archived("v1.tar.xz", {folder, manifest, rows}))), expected);
  const Entry dot{"./", "", AE_IFDIR};
  const Entry top{"./pack.json", manifest.contents};
  const Entry below{"./rows/größe.json", rows.contents};
  EXPECT_EQ(checksum_in(add(archived("wolves-1.0.tar.gz", {dot, top, below}))), expected);
  EXPECT_THAT(run({"content"}).out, HasSubstr("wolves:howling"));
}

TEST_F(Sharing, AnArchiveCanHoldNoLinkAndWriteNothingOutside) {
  const std::string outside = path() + "/outside";
  for (const std::string name : {"a.zip", "a.tar.gz"}) {
    expect_refusal(archived(name, {manifest, {"a/../../../../../../../outside", "x"}}),
                   "outside the");
    expect_refusal(archived(name, {manifest, {"wolves-main/up", path(), AE_IFLNK}}), "is a link");
    expect_refusal(archived(name, {manifest, manifest}), "twice");
  }
  expect_refusal(archived("a.tar", {manifest, {outside, "x"}}), "outside the");
  expect_refusal(archived("a.tar", {manifest, {"b", manifest.name, AE_IFREG, true}}), "is a link");
  expect_refusal(archived("a.tar", {manifest, {"b", "", AE_IFIFO}}), "not an ordinary file");
  EXPECT_FALSE(std::filesystem::exists(outside));
}

TEST_F(Sharing, AnArchiveStopsAtThePacksLimits) {
  const Entry bomb{"__MACOSX/zeros", std::string(size_t{1} << 20, '\0'), AE_IFREG, false, 257};
  expect_refusal(archived("a.zip", {manifest, bomb}), "at most 256 MiB");
  expect_refusal(archived("a.tar", std::vector<Entry>(10'001, {"a/", "", AE_IFDIR})), "10,000");
  expect_refusal(archived("a.zip", {{"a/1/2/3/4/5/6/7/8/9/b", ""}}), "over 8 deep");
}

TEST_F(Sharing, ABadArchiveIsNamedAsTheUserKnowsIt) {
  const std::string whole = read_file(archived("a.tar.gz", {manifest, rows}));
  write("cut.tar.gz", whole.substr(0, whole.size() / 2));
  expect_refusal(path() + "/cut.tar.gz", "cut.tar.gz is ");
  write("page.zip", "<html>Sign in</html>");
  expect_refusal(path() + "/page.zip", "page.zip is not a zip or a tarball");
  expect_refusal(archived("a.zip", {rows}), "a.zip holds no folder with a pack.json");
  expect_refusal(archived("a.zip", {{manifest.name, "{"}}), "a.zip/wolves-main/pack.json:1");
  EXPECT_THAT(add(archived("a.zip", {manifest, {rows.name, "{"}})).err,
              HasSubstr("a.zip/wolves-main/rows/größe.json:1"));
}

TEST_F(Sharing, APackFromAUrlIsUpdatedFromIt) {
  const WebServer server(path());
  const auto publish = [&](const std::vector<Entry>& entries) {
    std::filesystem::rename(archived("a.zip", entries), path() + "/latest");
  };
  const Exit missing = add(server.url("latest?key=secret", "ada:secret@"));
  EXPECT_THAT(missing.err, HasSubstr("404"));
  EXPECT_THAT(missing.err, Not(HasSubstr("secret")));

  publish({manifest});
  ASSERT_EQ(add(server.url("moved/latest")).status, 0);
  EXPECT_THAT(pack({"update"}).out, HasSubstr("wolves is up to date"));
  const Entry next{manifest.name, R"({"version": "1.1.0"})"};
  publish({next, rows});
  EXPECT_THAT(pack({"update"}).out, HasSubstr("Updated wolves 1.1.0"));
  publish({manifest});
  EXPECT_THAT(pack({"update", "wolves"}).err, HasSubstr("is older"));

  publish({next, {"wolves-main/wolves.so", "native"}});
  const Exit asked = pack({"update"});
  EXPECT_THAT(asked.out, HasSubstr("Do you trust"));
  EXPECT_EQ(asked.status, 1);
  EXPECT_FALSE(std::filesystem::exists(data("packs/wolves/wolves.so")));
}

TEST_F(Sharing, ARepositoryIsFollowedOrHeldToATag) {
  const std::string url = "file://" + path() + "/wolves.git";
  commit_version("1.0.0");
  git({"tag", "first"});
  commit_version("1.1.0");
  EXPECT_THAT(add(url + "#first").out, HasSubstr("Added wolves 1.0.0"));
  EXPECT_THAT(pack({"update"}).out, HasSubstr("up to date"));
  EXPECT_THAT(add(url).out, HasSubstr("Updated wolves 1.1.0"));

  std::filesystem::create_symlink("/", path() + "/wolves.git/up");
  commit_version("1.2.0");
  EXPECT_THAT(pack({"update"}).out, HasSubstr("up is a link"));
}

TEST_F(Sharing, ASourceThatHasGoneHoldsUpNoOtherUpdate) {
  write("bears/pack.json", manifest.contents);
  const std::string zip = archived("a.zip", {manifest});
  ASSERT_EQ(pack({"add", path() + "/bears", zip}).status, 0);
  std::filesystem::remove_all(path() + "/bears");
  archived("a.zip", {manifest, rows});
  const Exit updated = pack({"update"});
  EXPECT_EQ(updated.status, 1);
  EXPECT_THAT(updated.out, HasSubstr("bears was not updated"));
  EXPECT_THAT(updated.out, HasSubstr("Updated wolves"));
}

TEST_F(Sharing, AToolThatListsItsSubcommandsIsOpenedOnlyForThem) {
  write("data/spinneret/packs/tool/pack.json", R"({"version": "1.0.0", "subcommands": ["mine"]})");
  write("data/spinneret/packs/tool/tool.so", "not a library");
  EXPECT_EQ(run({"content"}).status, 0);
  for (const char* word : {"mine", "--help", "plugins"})
    EXPECT_THAT(run({word}).err, HasSubstr("not a shared library"));
}

}  // namespace spn::test::sharing
