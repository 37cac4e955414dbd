import { makePuzzle, nextHint, ratePuzzle } from "@knights-tour/core";
import { serve } from "@knights-tour/core/worker";

serve({ makePuzzle, nextHint, ratePuzzle });
