import { type ReactNode, useId, useState } from "react";
import { Button } from "../ui/button.tsx";
import { Icon, type IconName } from "../ui/icon.tsx";

interface MethodPickerProps<Method extends string> {
  label: string;
  changeLabel: string;
  icon: IconName;
  methods: readonly Method[];
  value: Method;
  onChange: (method: Method) => void;
}

/** Shows the chosen play card or account, and the others on request. */
export function MethodPicker<Method extends string>(props: MethodPickerProps<Method>): ReactNode {
  const { label, changeLabel, icon, methods, value, onChange } = props;
  const [isOpen, setOpen] = useState(false);
  const name = useId();
  return (
    <fieldset className="pl-field">
      <legend className="pl-field__label">{label}</legend>
      {(isOpen ? methods : [value]).map((method) => (
        <label key={method} className="pl-method">
          <Icon name={icon} size={22} />
          <span>{method}</span>
          <input type="radio" name={name} checked={method === value} onChange={() => onChange(method)} />
        </label>
      ))}
      <div>
        <Button variant="link" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {isOpen ? "Done" : changeLabel}
        </Button>
      </div>
    </fieldset>
  );
}
