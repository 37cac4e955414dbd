// The playground's worker has only the functions that the page asks for, which keeps it small.
import {
  checkTour,
  checkTours,
  countSeries,
  countTours,
  findTour,
  randomTour,
  tours,
} from "@knights-tour/core";
import { serve } from "@knights-tour/core/worker";

serve({ checkTour, checkTours, countSeries, countTours, findTour, randomTour, tours });
