#include <stdexcept>

#include "terminal.hpp"

// Last, for their macros have names such as `columns`.
#include <curses.h>
#include <term.h>

namespace spn::test {

std::string key_sequence(const char* kind, const char* capability) {
  int error = 0;
  if (setupterm(kind, 1, &error) != OK)
    throw std::runtime_error(std::string("no such TERM: ") + kind);
  const char* found = tigetstr(capability);
  std::string sequence = found == nullptr ? "" : found;
  del_curterm(cur_term);
  return sequence;
}

}  // namespace spn::test
