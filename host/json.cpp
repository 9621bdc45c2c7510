#include "json.hpp"

#include <algorithm>
#include <fstream>
#include <nlohmann/json.hpp>

#include "text.hpp"

namespace spn::host {
namespace {

constexpr size_t max_file_bytes = size_t{16} << 20;
constexpr size_t max_nesting = 64;
constexpr size_t max_values = 1'000'000;

// Counts lines as the parser reads, since it tells a SAX handler of no position.
struct LineCounter {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  const char& operator*() const { return *at; }
  LineCounter& operator++() {
    if (*at++ == '\n') ++*line;
    return *this;
  }
  bool operator==(const LineCounter&) const = default;

  const char* at;
  uint32_t* line;
};

class TreeBuilder {
 public:
  TreeBuilder(std::string_view file, std::string_view source) : file_(file), source_(source) {}

  Json build() {
    nlohmann::json::sax_parse(LineCounter{source_.data(), &line_},
                              LineCounter{source_.data() + source_.size(), &line_}, this,
                              nlohmann::json::input_format_t::json, /*strict=*/true,
                              /*ignore_comments=*/true);
    return std::move(top_.items.front());
  }

  bool null() { return add({}); }
  bool boolean(bool value) { return add({.kind = Json::Kind::boolean, .number = value ? 1 : 0}); }
  bool number_integer(int64_t value) { return add({.kind = Json::Kind::integer, .number = value}); }
  bool number_unsigned(uint64_t value) {
    if (value > INT64_MAX) return number_float(0, std::to_string(value));
    return number_integer(static_cast<int64_t>(value));
  }
  bool number_float(double /*value*/, const std::string& text) {
    return add({.kind = Json::Kind::other_number, .text = text});
  }
  bool string(const std::string& text) { return add({.kind = Json::Kind::string, .text = text}); }
  bool binary(const nlohmann::json::binary_t& /*bytes*/) { return false; }
  bool start_array(size_t /*size*/) { return open(Json::Kind::array); }
  bool start_object(size_t /*size*/) { return open(Json::Kind::object); }

  bool key(const std::string& name) {
    key_ = name;
    key_line_ = line_;
    return true;
  }

  bool end_array() {
    open_.pop_back();
    return true;
  }

  bool end_object() {
    std::vector<Json>& members = open_.back()->items;
    std::erase_if(members, [](const Json& member) { return member.key.starts_with('_'); });
    refuse_duplicates(members);
    return end_array();
  }

  bool parse_error(size_t position, const std::string& /*token*/, const std::exception& error) {
    const std::string_view before = source_.substr(0, position == 0 ? 0 : position - 1);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    const auto starts_character = [](char byte) { return (byte & 0xC0) != 0x80; };
    // The library's message starts with its own code and position.
    std::string_view reason = error.what();
    const size_t dash = reason.find(" - ");
    reason.remove_prefix(dash == std::string_view::npos ? reason.find(' ') + 1 : dash + 3);
    throw Error("{}:{}:{}: {:.200}", file_, std::count(before.begin(), before.end(), '\n') + 1,
                std::count_if(line.begin(), line.end(), starts_character) + 1, printable(reason));
  }

 private:
  bool add(Json&& value) {
    if (++values_ > max_values) throw Error("{}: it holds over {} values", file_, max_values);
    Json& added = open_.back()->items.emplace_back(std::move(value));
    added.line = key_line_;
    if (open_.back()->is(Json::Kind::object)) added.key = key_;
    return true;
  }

  bool open(Json::Kind kind) {
    if (open_.size() > max_nesting) {
      throw Error("{}:{}: it nests over {} deep", file_, line_, max_nesting);
    }
    add({.kind = kind});
    open_.push_back(&open_.back()->items.back());
    return true;
  }

  void refuse_duplicates(const std::vector<Json>& members) {
    keys_.clear();
    for (const Json& member : members) keys_.emplace_back(member.key, member.line);
    std::sort(keys_.begin(), keys_.end());
    for (size_t i = 1; i < keys_.size(); ++i) {
      if (keys_[i].first != keys_[i - 1].first) continue;
      std::string path;
      for (const Json* outer : open_) path += outer->key.empty() ? "" : outer->key + ".";
      throw Error("{}:{}: {}{}: this key is also on line {}", file_, keys_[i].second, path,
                  keys_[i].first, keys_[i - 1].second);
    }
  }

  std::string_view file_, source_;
  Json top_;
  std::vector<Json*> open_{&top_};
  std::vector<std::pair<std::string_view, uint32_t>> keys_;
  std::string key_;
  uint32_t line_ = 1;
  uint32_t key_line_ = 1;
  size_t values_ = 0;
};

std::string read_file(const std::string& file) {
  std::error_code error;
  const uintmax_t size = std::filesystem::file_size(file, error);
  if (error) throw Error("{}: {}", file, error.message());
  if (size > max_file_bytes) throw Error("{}: it is over {} MiB", file, max_file_bytes >> 20);
  std::string source(size, '\0');
  if (!std::ifstream(file, std::ios::binary).read(source.data(), std::ssize(source))) {
    throw Error("{}: it cannot be read", file);
  }
  return source;
}

}  // namespace

Json read_json(const std::string& file) {
  const std::string source = read_file(file);
  if (source.find('\0') != std::string::npos) {
    throw Error("{}: it holds zero bytes, as UTF-16 does: save it as UTF-8", file);
  }
  Json root = TreeBuilder(file, source).build();
  if (!root.is(Json::Kind::object)) throw Error("{}: it must hold one object, in braces", file);
  // Editors look for this key.
  std::erase_if(root.items, [](const Json& member) { return member.key == "$schema"; });
  return root;
}

std::string json_string(std::string_view text) {
  return nlohmann::json(text).dump(-1, ' ', /*ensure_ascii=*/true,
                                   nlohmann::json::error_handler_t::replace);
}

}  // namespace spn::host
