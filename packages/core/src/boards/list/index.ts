export { Listing } from "./listing.js";
export { type ListOptions, type NumberedTour, numberedTours, tours } from "./tours.js";
