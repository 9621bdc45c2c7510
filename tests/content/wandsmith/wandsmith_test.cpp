#include "content/ground.hpp"

namespace spn::test::wandsmith {

TEST(Wandsmith, EachScenarioHolds) { ground::expect_scenarios_to_hold("wandsmith"); }

}  // namespace spn::test::wandsmith
