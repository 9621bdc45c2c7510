#pragma once

#include <string>
#include <string_view>

namespace spn::test {

// A folder of its own, gone with it.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  const std::string& path() const { return path_; }
  // Makes the folders on the way. Returns the file's whole path.
  std::string write(const std::string& name, std::string_view contents) const;

 private:
  std::string path_;
};

std::string read_file(const std::string& path);

}  // namespace spn::test
