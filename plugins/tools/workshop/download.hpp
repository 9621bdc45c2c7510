// Fetches a URL as an archive, through `curl` or `git`.
#pragma once

#include "pack_files.hpp"
#include "trial_load.hpp"

namespace spn::workshop {

// With a scheme, or as in git@example.org:wolves.git.
inline bool is_url(std::string_view source) {
  const std::string_view start = source.substr(0, source.find('/'));
  return source.find("://") != std::string_view::npos ||
         (start.find('@') != std::string_view::npos && start.find(':') != std::string_view::npos);
}

// Without its name, password or query, any of which may be a secret.
inline std::string public_form_of(std::string url) {
  const size_t scheme = url.find("://");
  if (scheme == std::string::npos) return url;
  const size_t host = scheme + 3;
  if (const size_t at = url.rfind('@', url.find('/', host)); at != std::string::npos)
    url.erase(host, at + 1 - host);
  return url.substr(0, url.find('?'));
}

// "wolves" for wolves.tar.gz, and for https://example.org/wolves.git#next.
inline std::string bare_name_of(std::string_view source) {
  source = source.substr(0, source.find_first_of("?#"));
  while (source.ends_with('/')) source.remove_suffix(1);
  fs::path name = source.substr(source.find_last_of("/:") + 1);
  while (lists(".git,.zip,.tar,.tgz,.gz,.bz2,.xz,.zst", lower_case(name.extension().native())))
    name = name.stem();
  return name.empty() || name.native().starts_with('.') ? "pack" : name;
}

// While it lives, no file that this process or its children write can grow past a pack's limit.
class FileSizeLimit {
 public:
  FileSizeLimit() {
    getrlimit(RLIMIT_FSIZE, &before_);
    const rlimit lower{std::min<rlim_t>(before_.rlim_cur, PackLimits::most_bytes),
                       before_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &lower);
  }
  FileSizeLimit(const FileSizeLimit&) = delete;
  FileSizeLimit& operator=(const FileSizeLimit&) = delete;
  ~FileSizeLimit() { setrlimit(RLIMIT_FSIZE, &before_); }

 private:
  rlimit before_{};
};

class Download {
 public:
  Download(std::string url, fs::path folder) : url_(std::move(url)), folder_(std::move(folder)) {}

  fs::path fetch() const {
    const bool is_on_the_web = url_.starts_with("http://") || url_.starts_with("https://");
    const std::string trouble = is_on_the_web && !is_a_repository() ? with_curl() : with_git();
    if (trouble.empty()) return archive();
    throw Failure(fmt::format("cannot fetch {}: {}", public_form_of(url_), trouble));
  }

 private:
  fs::path archive() const { return folder_ / "archive"; }
  std::string repository() const { return url_.substr(0, url_.find('#')); }

  // A code host's pages and archives have no ending to tell them by.
  bool is_a_repository() const {
    return repository().ends_with(".git") ||
           run({"git", "ls-remote", "--", repository(), "HEAD"}).empty();
  }

  std::string with_curl() const {
    return run({"curl",
                "--silent",
                "--show-error",
                "--fail",
                "--location",
                "--globoff",
                "--proto-redir",
                url_.starts_with("https") ? "=https" : "=http,https",
                "--connect-timeout",
                "30",
                "--speed-time",
                "30",
                "--speed-limit",
                "100",
                "--max-filesize",
                std::to_string(PackLimits::most_bytes),
                "--output",
                archive(),
                "--url",
                url_});
  }

  // Nothing is checked out, so the files meet the same checks as those of any other archive.
  std::string with_git() const {
    const fs::path clone = folder_ / "clone.git";
    Words command{"git", "clone", "--quiet", "--bare", "--depth=1"};
    if (repository() != url_) command.push_back("--branch=" + url_.substr(url_.find('#') + 1));
    command.insert(command.end(), {"--", repository(), clone});
    if (std::string trouble = run(command); !trouble.empty()) return trouble;
    return run(
        {"git", "--git-dir", clone, "archive", "--format=tar", "--output", archive(), "HEAD"});
  }

  // Empty if it succeeds.
  static std::string run(Words command) {
    command.insert(command.begin(),
                   {"/usr/bin/env", "GIT_TERMINAL_PROMPT=0", "GIT_HTTP_LOW_SPEED_LIMIT=100",
                    "GIT_HTTP_LOW_SPEED_TIME=30", "GIT_ALLOW_PROTOCOL=https:http:ssh:git:file"});
    const FileSizeLimit limit;
    const Child::Result result = Child(Invocation(std::move(command))).wait();
    if (result.interruption != 0) throw std::runtime_error("stopped, with nothing changed");
    return result.trouble;
  }

  std::string url_;
  fs::path folder_;
};

}  // namespace spn::workshop
