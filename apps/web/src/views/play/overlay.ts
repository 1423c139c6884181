import type { Scene } from "@queenside/studio/scene";

export interface Overlay {
  legend: NonNullable<Scene["legend"]>;
}
