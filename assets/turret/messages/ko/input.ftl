input-format-powers = 공격력 M개씩 N행

input-negative-power = { quantity-power } 값은 음수일 수 없습니다: { $word }
advice-input-negative-power = 부서진 포탑은 0으로 적으세요
