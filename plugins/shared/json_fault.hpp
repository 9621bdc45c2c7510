// Why a JSON file that a person wrote cannot be parsed.
#pragma once

#include <rapidjson/error/en.h>

#include <algorithm>
#include <spinneret/utf8.hpp>
#include <string>

namespace spn {

// As in "3:14: Use straight quotes.", with the line and the column.
inline std::string json_fault(std::string_view source, const rapidjson::ParseResult& result) {
  const std::string_view before = source.substr(0, result.Offset());
  const auto line = std::count(before.begin(), before.end(), '\n') + 1;
  int column = 1;
  for (auto rest = before.substr(before.rfind('\n') + 1); !rest.empty(); utf8::take(rest)) ++column;

  const bool stray = before.substr(0, before.find_last_not_of(" \t\r\n") + 1).ends_with(',') &&
                     source.find_first_of("]}", before.size()) == before.size();
  const char* why = stray ? "Remove the comma before this." : GetParseError_En(result.Code());
  if (source.substr(before.size()).starts_with("“")) why = "Use straight quotes.";
  if (result.Code() == rapidjson::kParseErrorTermination) why = "It nests too deep.";
  return std::to_string(line) + ':' + std::to_string(column) + ": " + why;
}

}  // namespace spn
