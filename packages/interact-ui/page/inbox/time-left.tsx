import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../icon.js";
import { translated } from "../language.js";

const URGENT_SECONDS = 60;

const timeLeft = translated<(clock: string) => string>({
  en: (clock) => `${clock} left`,
  zh: (clock) => `剩余 ${clock}`,
});

export function TimeLeft({ deadline }: { deadline: number }): JSX.Element {
  const [now, setNow] = useState(performance.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(performance.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.ceil((deadline - now) / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = hours > 0 ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return (
    <span class={seconds <= URGENT_SECONDS ? "time urgent" : "time"} role="timer">
      <Icon name="clock" />
      {timeLeft(parts.map((part, index) => String(part).padStart(index === 0 ? 1 : 2, "0")).join(":"))}
    </span>
  );
}
