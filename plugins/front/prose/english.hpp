// The spelling of plurals, articles and capitals.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>

namespace spn::prose {

constexpr bool is_vowel(char letter) {
  return std::string_view("aeiouAEIOU").find(letter) != std::string_view::npos;
}

// "scroll of sleep" and "scroll labelled ZUN" both change their first noun.
inline std::string regular_plural(std::string_view name) {
  const size_t end = std::min({name.find(" of "), name.find(" labelled "), name.size()});
  std::string head(name.substr(0, end));
  const auto ends = [&head](std::string_view ending) { return head.ends_with(ending); };
  if (ends("s") || ends("x") || ends("z") || ends("ch") || ends("sh")) {
    head += 'e';
  } else if (head.size() > 1 && ends("y") && !is_vowel(head[head.size() - 2])) {
    head.replace(head.size() - 1, 1, "ie");
  }
  return head + 's' + std::string(name.substr(end));
}

inline std::string_view indefinite_article(std::string_view words) {
  const auto starts = [words](std::initializer_list<std::string_view> beginnings) {
    return std::any_of(beginnings.begin(), beginnings.end(),
                       [words](std::string_view start) { return words.starts_with(start); });
  };
  if (starts({"hour", "honest", "honour", "heir", "unid", "unim", "unin"})) return "an ";
  if (words.empty() || starts({"uni", "use", "usu", "eu", "ewe", "one-"})) return "a ";
  return is_vowel(words.front()) ? "an " : "a ";
}

inline std::string signed_number(int number) {
  return (number < 0 ? "" : "+") + std::to_string(number);
}

}  // namespace spn::prose
