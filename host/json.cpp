#include "json.hpp"

#include <fstream>
#include <nlohmann/json.hpp>

namespace spn::host {
namespace {

constexpr size_t max_file_bytes = size_t{16} << 20;
constexpr size_t max_nesting = 64;
constexpr size_t max_values = 1'000'000;
constexpr int64_t max_sides = 1'000'000;
constexpr int64_t max_bonus = 1'000'000'000;
constexpr int64_t max_coordinate = 10'000;

// The parser tells its handler of no position, so it reads through the handler's own pointer.
struct Cursor : std::iterator_traits<const char*> {
  using iterator_category = std::input_iterator_tag;
  const char& operator*() const { return **at; }
  void operator++() const { ++*at; }
  bool operator!=(const Cursor& end) const { return *at != *end.at; }
  const char** at;
};

class TreeBuilder {
 public:
  TreeBuilder(const std::string& file, const std::string& source) : file_(file), source_(source) {}

  Json build() {
    constexpr auto text = nlohmann::json::input_format_t::json;
    const char* end = source_.end();
    nlohmann::json::sax_parse(Cursor{{}, &next_}, Cursor{{}, &end}, this, text, /*strict=*/true,
                              /*ignore_comments=*/true);
    return std::move(top_.items.front());
  }

  bool null() { return add(Json::null, "null"); }
  bool boolean(bool value) { return add(Json::boolean, value ? "true" : "false"); }
  bool number_integer(int64_t value) { return add(Json::integer, std::to_string(value)); }
  bool number_unsigned(uint64_t value) { return add(Json::integer, std::to_string(value)); }
  bool number_float(double /*value*/, string_view text) { return add(Json::other_number, text); }
  bool string(string_view text) { return add(Json::quoted, text); }
  bool binary(const nlohmann::json::binary_t& /*bytes*/) { return false; }
  bool start_array(size_t /*size*/) { return add(Json::array, ""); }
  bool start_object(size_t /*size*/) { return add(Json::object, ""); }

  bool key(string_view name) {
    line_ += static_cast<uint32_t>(std::count(std::exchange(counted_, next_), next_, '\n'));
    key_ = name;
    return true;
  }

  bool end_array() {
    open_.pop_back();
    return true;
  }

  bool end_object() {
    std::erase_if(open_.back()->items, [](const Json& member) {
      return (member.key.starts_with('_') && member.key != "_"sv) || member.key == "$schema"sv;
    });
    keys_.clear();
    for (const Json& member : open_.back()->items)
      keys_.emplace_back(member.key.size(), member.key, member.line);
    std::sort(keys_.begin(), keys_.end());
    for (size_t i = 1; i < keys_.size(); ++i) {
      const auto [size, name, line] = keys_[i];
      if (name != get<1>(keys_[i - 1])) continue;
      std::string path;
      for (const Json* outer : open_) path += outer->key.empty() ? "" : outer->key + ".";
      throw Error("{}:{}: {}{}: also on line {}", file_, line, path, name, get<2>(keys_[i - 1]));
    }
    return end_array();
  }

  bool parse_error(size_t position, string_view /*token*/, const std::exception& error) {
    const string_view before = source_.substr(0, position - 1);
    const auto line = std::count(before.begin(), before.end(), '\n') + 1;
    int column = 1;
    for (auto rest = before.substr(before.rfind('\n') + 1); !rest.empty(); utf8::take(rest))
      ++column;
    string_view reason = error.what();  // It starts with the library's own code and position.
    take_item(reason, reason.find(" - ") == string_view::npos ? ']' : '-');
    throw Error("{}:{}:{}: {:.200}", file_, line, column, printable(trimmed(reason)));
  }

 private:
  bool add(Json::Kind kind, string_view text) {
    if (++values_ > max_values) throw Error("{}: it holds over {} values", file_, max_values);
    Json& added = open_.back()->items.emplace_back();
    added.kind = kind;
    added.text.append(text);
    added.line = line_;
    if (open_.back()->kind == Json::object) added.key.append(key_);
    if (kind == Json::array || kind == Json::object) open_.emplace_back(&added)->items.reserve(4);
    if (open_.size() - 1 <= max_nesting) return true;
    throw Error("{}:{}: it nests over {} deep", file_, line_, max_nesting);
  }

  string_view file_, source_;
  const char* next_ = source_.begin();
  const char* counted_ = next_;
  uint32_t line_ = 1;
  size_t values_ = 0;
  std::string key_;
  std::vector<std::tuple<size_t, string_view, uint32_t>> keys_;  // The size first: it is quicker.
  Json top_;
  std::vector<Json*> open_{&top_};
};

}  // namespace

Json read_json(const string& file) {
  std::error_code error;
  const uintmax_t size = std::filesystem::file_size(file, error);
  if (error) throw Error("{}: {}", file, error.message());
  if (size > max_file_bytes) throw Error("{}: it is over {} MiB", file, max_file_bytes >> 20);
  string source(size, '\0');
  if (!std::ifstream(file).read(source.data(), ssize(source))) throw Error("{}: unreadable", file);
  if (source.find('\0') != string::npos) throw Error("{}: it is not UTF-8; is it UTF-16?", file);
  Json root = TreeBuilder(file, source).build();
  if (root.kind != Json::object) throw Error("{}: it must hold one object, in braces", file);
  return root;
}

Error Json::mismatch(string_view expected) const {
  if (kind == array) return Error("expected {}, but found a list", expected);
  if (kind == object) return Error("expected {}, but found an object", expected);
  return Error("expected {0}, but found {1}{2}{1}", expected, is_text() ? "\"" : "",
               text.substr(0, 60));
}

const std::vector<Json>& Json::members() const {
  return kind == object ? items : throw mismatch("an object");
}

const string& Json::as_text() const {
  if (!is_text()) throw mismatch("text in quotes");
  if (!is_utf8(text) || text.find('\0') != string::npos) throw mismatch("valid UTF-8 with no zero");
  return text;
}

bool Json::as_bool() const {
  return kind == boolean ? text == "true" : throw mismatch("true or false");
}

int64_t Json::as_integer(int64_t least, int64_t most) const {
  const auto value = kind == integer || kind == word ? parse_integer(trimmed(text)) : std::nullopt;
  if (value && *value >= least && *value <= most) return *value;
  throw mismatch(format("a whole number from {} to {}", least, most));
}

int64_t Json::as_integer(const Field& field) const {
  if (*field.of == '\0') return as_integer(field.minimum, field.maximum);
  const auto position = [&](const Json& name) {
    int64_t index = 0;
    for (string_view names = field.of; !names.empty(); ++index) {
      if (take_item(names) == name.text && name.is_text()) return index;
    }
    throw unknown("value", name.as_text(), split(field.of));
  };
  if (is_enum(field)) return position(*this);
  uint64_t bits = 0;
  for (const Json& name : each()) bits |= uint64_t{1} << position(name);
  return static_cast<int64_t>(bits);
}

spn_point Json::as_point() const {
  if (kind != array || items.size() != 2) throw mismatch("[x, y]");
  return {static_cast<int32_t>(items[0].as_integer(-max_coordinate, max_coordinate)),
          static_cast<int32_t>(items[1].as_integer(-max_coordinate, max_coordinate))};
}

spn_roll Json::as_roll() const {
  const auto number = [&](string_view digits, int64_t least, int64_t most) {
    if (!parse_integer(trimmed(digits))) throw mismatch(R"(dice such as "2d4+1", "d6" or 3)");
    return static_cast<int32_t>(Json{word, string(digits)}.as_integer(least, most));
  };
  const size_t d = text.find_first_of("dD");
  if (d == string::npos) return {0, 0, number(text, -max_bonus, max_bonus)};
  const size_t sign = std::min(text.find_first_of("+-", d), text.size());
  const int32_t bonus = sign == text.size() ? 0 : number(text.substr(sign + 1), 0, max_bonus);
  return {d == 0 ? 1 : number(text.substr(0, d), 0, max_dice),
          number(text.substr(d + 1, sign - d - 1), 1, max_sides),
          text[sign] == '-' ? -bonus : bonus};
}

}  // namespace spn::host
