-- Fight from the light. Lenses throw sunbeams across the salt, and mirrors bend them. Whoever stands
-- in a beam can turn it on an enemy, but must be out of it when the sun flares.
require("sunbeams")
require("glare")
