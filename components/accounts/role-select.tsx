import type { ReactNode } from "react";

export function RoleSelect<Role extends string>({
  of,
  roles,
  value,
  onChange,
}: {
  of: string;
  roles: readonly Role[];
  value: Role;
  onChange: (role: Role) => void;
}): ReactNode {
  return (
    <select
      aria-label={`Role of ${of}`}
      value={value}
      onChange={({ target }) => onChange(roles[target.selectedIndex])}
    >
      {roles.map((role) => (
        <option key={role}>{role}</option>
      ))}
    </select>
  );
}
