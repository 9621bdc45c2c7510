#pragma once

#include <set>

#include "output_file.hpp"

namespace spn::scenario {

// The folder that `scenario --shots` saves pictures in.
class Pictures {
 public:
  Pictures(const Tool& tool, Path folder) : tool_(tool), folder_(std::move(folder)) {}

  void save(const std::string& name, std::string_view svg) {
    if (!saved_.insert(name).second)
      throw Failure("an earlier shot is called " + name + " too, and would be lost");
    make_writable_folder(folder_);
    OutputFile file(tool_, folder_ / (name + ".svg"), {"a scenario's picture", is_own_picture});
    file.write(svg);
    file.finish();
  }

 private:
  // A drawing program lays the first line out afresh, so one that has been edited is safe too.
  static bool is_own_picture(std::string_view start) {
    const std::string_view line = start.substr(0, start.find('\n'));
    return line.starts_with("<svg ") &&
           line.find(",Menlo,Consolas,monospace") != std::string_view::npos &&
           line.find(R"(role="img"><title>)") != std::string_view::npos;
  }

  const Tool& tool_;
  Path folder_;
  std::set<std::string> saved_;
};

}  // namespace spn::scenario
