// The ABI's values under their C++ names, with the operators that C cannot give them.
#pragma once

#include <spinneret/types.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <type_traits>

namespace spn {

using std::int32_t;
using std::int64_t;
using std::size_t;
using std::uint16_t;
using std::uint32_t;
using std::uint64_t;
using std::uint8_t;

using Entity = spn_entity;
using Row = spn_row;
using Point = spn_point;
using Roll = spn_roll;
using Text = spn_text;
using Variant = spn_variant;

inline constexpr Entity nobody = SPN_NO_ENTITY;
inline constexpr Entity the_world = SPN_WORLD;
inline constexpr Row no_row = SPN_NO_ROW;
inline constexpr Point nowhere{-1, -1};

// An SPN_LIST for a plugin's own structs. Rules::push and its kin change its length.
template <class T>
struct List {
  T* data = nullptr;
  uint32_t size = 0;
  uint32_t capacity = 0;
};

// Any SPN_LIST or SPN_SPAN.
template <class T>
concept Array = std::is_pointer_v<decltype(T::data)> &&
                std::is_same_v<decltype(T::size), uint32_t> && !std::is_same_v<T, Text>;

template <Array A>
using ElementOf = std::remove_pointer_t<decltype(A::data)>;

template <Array A>
constexpr std::span<ElementOf<A>> span(const A& array) {
  return {array.data, array.size};
}

// Lends any contiguous container, or list, as the SPN_SPAN that its destination asks for.
template <class T>
struct Loan {
  std::span<const T> elements;

  template <Array A>
  constexpr operator A() const {
    return {elements.data(), static_cast<uint32_t>(elements.size())};
  }
};

template <class Container>
constexpr auto lend(const Container& container) {
  if constexpr (Array<Container>) {
    return Loan<std::remove_const_t<ElementOf<Container>>>{span(container)};
  } else {
    return Loan<typename Container::value_type>{container};
  }
}

// A plain loop: these lists are short, and std::find is slow to start.
template <class Elements, class Element>
constexpr bool holds(const Elements& elements, const Element& wanted) {
  for (const auto& element : lend(elements).elements) {  // NOLINT(readability-use-anyofallof)
    if (element == wanted) return true;
  }
  return false;
}

constexpr std::string_view text(Text value) {
  return value.size == 0 ? std::string_view{""} : std::string_view{value.data, value.size};
}

// Clockwise from north.
inline constexpr std::array<Point, 8> directions{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

// In steps.
constexpr int32_t distance(Point a, Point b) {
  const int32_t across = a.x < b.x ? b.x - a.x : a.x - b.x;
  const int32_t down = a.y < b.y ? b.y - a.y : a.y - b.y;
  return across < down ? down : across;
}

constexpr int32_t distance_squared(Point a, Point b) {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

// Whether b is in the disc round a. A disc of radius 1 holds all 8 neighbours.
constexpr bool within(Point a, Point b, int32_t radius) {
  return distance_squared(a, b) <= radius * (radius + 1);
}

// These visit each tile, row by row, whether or not a map has it.
template <class Visit>
constexpr void for_square(Point centre, int32_t radius, Visit visit) {
  for (int32_t y = centre.y - radius; y <= centre.y + radius; ++y) {
    for (int32_t x = centre.x - radius; x <= centre.x + radius; ++x) visit(Point{x, y});
  }
}

template <class Visit>
constexpr void for_disc(Point centre, int32_t radius, Visit visit) {
  for_square(centre, radius, [&](Point at) {
    if (within(centre, at, radius)) visit(at);
  });
}

// The one step that leads most nearly from one tile to another.
constexpr Point heading(Point from, Point to) {
  const int32_t far = distance(from, to);
  const auto part = [far](int32_t offset) {
    return static_cast<int32_t>(2 * offset > far) - static_cast<int32_t>(-2 * offset > far);
  };
  return {part(to.x - from.x), part(to.y - from.y)};
}

// Rounds toward zero, and stops at the limits of the type.
constexpr int32_t percent_of(int32_t amount, int32_t percent) {
  const int64_t share = int64_t{amount} * percent / 100;
  if (share > INT32_MAX) return INT32_MAX;
  return share < INT32_MIN ? INT32_MIN : static_cast<int32_t>(share);
}

constexpr int32_t lowest(Roll roll) { return roll.count + roll.bonus; }
constexpr int32_t highest(Roll roll) { return roll.count * roll.sides + roll.bonus; }

template <Array A>
constexpr auto* begin(const A& array) {
  return array.data;
}

template <Array A>
constexpr auto* end(const A& array) {
  return array.data + array.size;
}

}  // namespace spn

// The C types live in the global namespace, so that is where the compiler looks for these.
using spn::begin;  // NOLINT(*-global-names-in-headers,misc-unused-using-decls)
using spn::end;    // NOLINT(*-global-names-in-headers,misc-unused-using-decls)

constexpr bool operator==(spn_point a, spn_point b) { return a.x == b.x && a.y == b.y; }
constexpr spn_point operator+(spn_point a, spn_point b) { return {a.x + b.x, a.y + b.y}; }
constexpr spn_point operator-(spn_point a, spn_point b) { return {a.x - b.x, a.y - b.y}; }
constexpr spn_point operator*(spn_point a, int32_t times) { return {a.x * times, a.y * times}; }
