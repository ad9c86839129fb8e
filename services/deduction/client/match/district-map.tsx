import { District } from "@orrery/protocol/deduction/v1/table";
import type { SeatView } from "@orrery/protocol/deduction/v1/view";
import type { JSX } from "preact";
import { accusationsToday } from "../talk/square.ts";
import { districtName } from "../words/terms.ts";
import "./district-map.css";
import { Resident } from "./resident.tsx";
import type { Village } from "./village.ts";

const DISTRICTS = [District.MOULIN, District.EGLISE, District.HOTELDEVILLE, District.AUBERGE, District.MARCHE];
/** Two districts side by side have room for this many each. With more, each has a street of its own. */
const MAX_IN_A_PLOT = 3;

/** The map as an answer to a question. */
export interface Picker {
  readonly seat: number | undefined;
  readonly district: District | undefined;
  allows(seat: SeatView): boolean;
  onSeat(seat: SeatView): void;
  onDistrict(district: District): void;
}

interface Props {
  readonly village: Village;
  readonly picker?: Picker | undefined;
}

/**
 * It draws public facts and the viewer's pick, and never who is a legal target: that would show their role. The faces
 * take the size at which every seat is in view.
 */
export function DistrictMap({ village, picker }: Props): JSX.Element {
  const { seats } = village.view;
  const picked = picker?.district ?? seats[picker?.seat ?? -1]?.district;
  const abreast = Math.ceil(seats.length / DISTRICTS.length);
  const accused = accusationsToday(village.view);
  return (
    <div class="lyc-map" data-crowded={abreast > MAX_IN_A_PLOT} style={{ "--abreast": abreast }}>
      <div class="lyc-districts">
        {DISTRICTS.map((district) => (
          <div key={district} class="lyc-district" data-district={district} data-picked={district === picked}>
            <button
              type="button"
              class="lyc-district-name"
              disabled={!picker}
              tabIndex={-1}
              onClick={() => picker?.onDistrict(district)}
            >
              {districtName(district)}
            </button>
            <div class="lyc-residents">
              {seats
                .filter((seat) => seat.district === district)
                .map((seat) => (
                  <Resident
                    key={seat.seat}
                    village={village}
                    seat={seat}
                    accusers={accused.filter((one) => one === seat.seat).length}
                    isAllowed={picker?.allows(seat) ?? false}
                    isPicked={picker?.seat === seat.seat}
                    onPick={picker && (() => picker.onSeat(seat))}
                  />
                ))}
            </div>
          </div>
        ))}
      </div>
    </div>
  );
}
