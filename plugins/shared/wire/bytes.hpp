// Values to bytes and back, for whatever carries a view somewhere else: a network, or a file.
// A layout is written once, as a function that goes through the fields with a Writer or a Reader:
//
//   void go_through(auto& wire, Member& it) { wire(it.name, it.health); }
//
// Recordings are made of these bytes, so what a value is written as never changes.
#pragma once

#include <limits>
#include <spinneret/context.hpp>

#include "varint.hpp"

namespace spn::wire {

// What is wrong with some bytes.
class Garbled : public Failure {
 public:
  using Failure::Failure;
};

// A row's own number means nothing elsewhere, so it is written as its place in a list that both
// ends have made, each from the rows' names.
class RowNumbers {
 public:
  void add(Row row) {
    if (row >= numbers_.size()) numbers_.resize(size_t{row} + 1);
    numbers_[row] = static_cast<int32_t>(rows_.size());
    list(row);
  }
  void list(Row row) { rows_.push_back(row); }  // Enough for reading.

  bool has(Row row) const { return !row || (row < numbers_.size() && numbers_[row] != 0); }
  int32_t number_of(Row row) const {
    return has(row) ? numbers_[row] : throw Failure("a row has no number");
  }
  std::span<const Row> rows() const { return rows_; }  // By number.

 private:
  std::vector<Row> rows_{no_row};
  std::vector<int32_t> numbers_{0};
};

// What the pointers of a value that was read point into.
using Store = std::vector<Owned>;

template <class T>
concept Composite = (std::is_class_v<T> || std::is_enum_v<T>)&&!Array<T>;

// Rows is a RowNumbers, or anything else with its `number_of`.
template <class Rows>
class Writer {
 public:
  Writer(Rows& rows, std::vector<char>& bytes) : rows_(rows), bytes_(bytes) {}

  template <class... Fields>
  void operator()(const Fields&... fields) {
    (put(fields), ...);
  }
  template <class Enum>
  void choice(const Enum& value, Enum /*last*/) {
    number(value);
  }

 private:
  void number(int64_t value) { varint::append(bytes_, varint::zigzag(value)); }

  void put(std::integral auto value) { number(static_cast<int64_t>(value)); }
  void put(Row row) { number(rows_.number_of(row)); }

  void put(std::string_view words) {
    put(words.size());
    bytes_.insert(bytes_.end(), words.begin(), words.end());
  }
  void put(const std::string& words) { put(std::string_view(words)); }
  void put(const char* words) { put(std::string_view(words != nullptr ? words : "")); }
  void put(Text words) { put(text(words)); }

  void put(const Array auto& elements) {
    put(elements.size);
    for (const auto& element : span(elements)) put(element);
  }
  template <class T>
  void put(const std::vector<T>& elements) {
    put(elements.size());
    for (const T& element : elements) put(element);
  }

  template <Composite T>
  void put(const T& value) {
    go_through(*this, const_cast<T&>(value));  // A Writer changes nothing.
  }

  Rows& rows_;
  std::vector<char>& bytes_;
};

class Reader {
 public:
  Reader(const RowNumbers& row_numbers, std::string_view bytes)
      : rows_(row_numbers.rows()), rest_(bytes) {}

  template <class... Fields>
  void operator()(Fields&... fields) {
    (take(fields), ...);
  }
  template <class Enum>
  void choice(Enum& value, Enum last) {
    value = static_cast<Enum>(number(0, last));
  }

  // After the last field.
  Store finish() {
    if (!rest_.empty()) throw Garbled("a message is too long");
    return std::move(store_);
  }

 private:
  static constexpr int64_t longest_list = 1 << 20;

  int64_t number(int64_t least, int64_t most) {
    const std::optional<uint64_t> bits = varint::take(rest_);
    if (!bits) throw Garbled("a message is cut short");
    const int64_t value = varint::unzigzag(*bits);
    if (value < least || value > most) throw Garbled("a number is out of range");
    return value;
  }

  // Every element takes a byte, so no message can ask for more memory than its size warrants.
  size_t count(int64_t most) {
    const auto found = static_cast<size_t>(number(0, most));
    if (found > rest_.size()) throw Garbled("a message is cut short");
    return found;
  }

  template <std::integral T>
  void take(T& value) {
    value = static_cast<T>(number(std::numeric_limits<T>::min(), std::numeric_limits<T>::max()));
  }
  void take(Row& row) { row = rows_[static_cast<size_t>(number(0, std::ssize(rows_) - 1))]; }

  void take(std::string& words) {
    const size_t size = count(INT32_MAX);
    words = rest_.substr(0, size);
    rest_.remove_prefix(size);
  }
  void take(const char*& words) { words = stored<std::string>().c_str(); }
  void take(Text& words) {
    const auto& kept = stored<std::string>();
    words = {kept.c_str(), static_cast<uint32_t>(kept.size())};
  }

  template <Array A>
  void take(A& elements) {
    elements = lend(stored<std::vector<std::remove_const_t<ElementOf<A>>>>());
  }
  template <class T>
  void take(std::vector<T>& elements) {
    elements.clear();
    for (size_t left = count(longest_list); left > 0; --left) take(elements.emplace_back());
  }

  template <Composite T>
  void take(T& value) {
    go_through(*this, value);
  }

  template <class T>
  const T& stored() {
    auto* value = new T;
    store_.push_back(Owned(value));
    take(*value);
    return *value;
  }

  std::span<const Row> rows_;
  std::string_view rest_;
  Store store_;
};

template <class Rows, class... Fields>
std::string encode(Rows& rows, const Fields&... fields) {
  std::vector<char> bytes;
  Writer<Rows>(rows, bytes)(fields...);
  return {bytes.begin(), bytes.end()};
}

// A value with pointers in it, and what they point into.
template <class T>
struct Held {
  T value{};
  Store store;
};

template <class T>
Held<T> hold(const RowNumbers& row_numbers, std::string_view bytes) {
  Held<T> held;
  Reader reader(row_numbers, bytes);
  reader(held.value);
  held.store = reader.finish();
  return held;
}

// For a value with no pointers in it.
template <class T>
T decode(const RowNumbers& row_numbers, std::string_view bytes) {
  return hold<T>(row_numbers, bytes).value;
}

}  // namespace spn::wire
