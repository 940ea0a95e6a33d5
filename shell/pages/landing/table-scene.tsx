import type { ReactNode } from "react";
import { LogoMark } from "../../../widgets/ui/logo.tsx";
import styles from "./table-scene.module.css";

const speechBubbles = ["Bet you the pizza’s late.", "No chance. Five on it.", "Oh, I’m in.", "Told you so!"];

/** A drawing: friends talking across a table, with the pot in the middle. */
export function TableScene(): ReactNode {
  return (
    <div className={styles.scene} aria-hidden="true">
      <div className={styles.table}>
        <div className={styles.plate}>
          <LogoMark />
        </div>
      </div>
      <div className={styles.coins}>
        <i />
        <i />
        <i />
        <i />
      </div>
      <div className={styles.speechBubbles}>
        {speechBubbles.map((line) => (
          <span key={line}>{line}</span>
        ))}
      </div>
    </div>
  );
}
