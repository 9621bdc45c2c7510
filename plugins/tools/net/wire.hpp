// Values to bytes and back. A message's layout is written once, as a function that goes through its
// fields with either a Writer or a Reader.
#pragma once

#include <algorithm>
#include <limits>
#include <map>
#include <spinneret/outline.hpp>
#include <spinneret/utf8.hpp>

namespace spn::net {

// What is wrong with what a peer sent.
class Garbled : public Failure {
 public:
  using Failure::Failure;
};

// Rows cross the wire by name, as their numbers depend on which cosmetic packs each end has.
class RowNames {
 public:
  explicit RowNames(const Context& tool) {
    for (const Declaration& table : Outline(tool).all(SPN_DECLARED_TABLE)) {
      for (const Row row : tool.rows(table.name)) {
        names_.resize(std::max<size_t>(names_.size(), size_t{row} + 1));
        names_[row] = std::string(table.name) + "/" + std::string(tool.id_of(row));
        rows_[names_[row]] = row;
      }
    }
  }

  const std::string& name(Row row) const { return names_.at(row); }
  Row row(std::string_view name) const {
    const auto found = rows_.find(name);
    if (found == rows_.end()) throw Garbled("this end has no " + utf8::harmless(name));
    return found->second;
  }

 private:
  std::vector<std::string> names_;
  std::map<std::string, Row, std::less<>> rows_;
};

template <class T>
concept Number = (std::is_integral_v<T> || std::is_enum_v<T>)&&!std::is_same_v<T, Row>;

class Writer {
 public:
  explicit Writer(const RowNames& names) : names_(names) {}

  template <class... Fields>
  void operator()(const Fields&... fields) {
    (put(fields), ...);
  }
  template <class Enum>
  void choice(const Enum& value, Enum /*last*/) {
    put(value);
  }

  std::string bytes;

 private:
  // Seven bits a byte, with the sign lowest.
  template <Number T>
  void put(T value) {
    const auto wide = static_cast<int64_t>(value);
    uint64_t rest = static_cast<uint64_t>(wide) << 1U ^ (wide < 0 ? UINT64_MAX : 0);
    for (; rest >= 0x80; rest >>= 7U) bytes += static_cast<char>(rest | 0x80U);
    bytes += static_cast<char>(rest);
  }

  void put(const std::string& words) {
    put(words.size());
    bytes += words;
  }

  // By its place among the rows met so far, followed by its name if it is new.
  void put(Row row) {
    const auto met = std::find(met_.begin(), met_.end(), row);
    put(met - met_.begin());
    if (met != met_.end()) return;
    met_.push_back(row);
    put(names_.name(row));
  }

  template <class T>
  void put(const std::vector<T>& elements) {
    put(elements.size());
    for (const T& element : elements) put(element);
  }

  template <class T>
    requires std::is_class_v<T>
  void put(const T& value) {
    go_through(*this, const_cast<T&>(value));  // A Writer changes nothing.
  }

  const RowNames& names_;
  std::vector<Row> met_{no_row};
};

class Reader {
 public:
  Reader(const RowNames& names, std::string_view bytes) : names_(names), rest_(bytes) {}

  template <class... Fields>
  void operator()(Fields&... fields) {
    (take(fields), ...);
  }
  template <class Enum>
  void choice(Enum& value, Enum last) {
    value = static_cast<Enum>(number(0, static_cast<int64_t>(last)));
  }

  template <class T>
  T whole() {
    T value{};
    take(value);
    if (!rest_.empty()) throw Garbled("a message is too long");
    return value;
  }

 private:
  static constexpr int64_t longest_list = 1 << 20;

  int64_t number(int64_t least, int64_t most) {
    uint64_t bits = 0;
    for (unsigned shift = 0;; shift += 7) {
      if (rest_.empty() || shift > 63) throw Garbled("a message is cut short");
      const auto byte = static_cast<uint8_t>(rest_.front());
      rest_.remove_prefix(1);
      bits |= uint64_t{byte & 0x7FU} << shift;
      if (byte < 0x80) break;
    }
    const auto value = static_cast<int64_t>(bits >> 1U ^ ((bits & 1U) ? UINT64_MAX : 0));
    if (value < least || value > most) throw Garbled("a number is out of range");
    return value;
  }

  // Every element takes a byte, so no message can ask for more memory than its size warrants.
  size_t count(int64_t most) {
    const auto found = static_cast<size_t>(number(0, most));
    if (found > rest_.size()) throw Garbled("a message is cut short");
    return found;
  }

  template <class T>
    requires std::is_integral_v<T>
  void take(T& value) {
    value = static_cast<T>(number(std::numeric_limits<T>::min(), std::numeric_limits<T>::max()));
  }

  void take(std::string& words) {
    const size_t size = count(INT32_MAX);
    words = rest_.substr(0, size);
    rest_.remove_prefix(size);
  }

  void take(Row& row) {
    const auto place = static_cast<size_t>(number(0, static_cast<int64_t>(met_.size())));
    if (place == met_.size()) {
      std::string name;
      take(name);
      met_.push_back(names_.row(name));
    }
    row = met_[place];
  }

  template <class T>
  void take(std::vector<T>& elements) {
    elements.clear();
    for (size_t left = count(longest_list); left > 0; --left) take(elements.emplace_back());
  }

  template <class T>
    requires std::is_class_v<T>
  void take(T& value) {
    go_through(*this, value);
  }

  const RowNames& names_;
  std::string_view rest_;
  std::vector<Row> met_{no_row};
};

template <class T>
std::string encode(const RowNames& names, const T& value) {
  Writer writer(names);
  writer(value);
  return std::move(writer.bytes);
}

template <class T>
T decode(const RowNames& names, std::string_view bytes) {
  return Reader(names, bytes).whole<T>();
}

}  // namespace spn::net
