#include "field_of_view.hpp"

namespace spn::sight {

SPN_EXPORT = plugin<FieldsOfView>(
    {.id = "sight", .version = "1.0.0", .summary = "Who sees what", .needs = "turns"});

}  // namespace spn::sight
